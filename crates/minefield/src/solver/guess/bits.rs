//! Small layouts as the bits of their mines, and what a set of them has in common.

/// A set of unknown cells, with a bit for each.
pub(super) type Bits = u64;

pub(super) fn cells(mut set: Bits) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(cell)
    })
}

pub(super) fn ever_mined(layouts: &[Bits]) -> Bits {
    layouts.iter().fold(0, |ever, mines| ever | mines)
}

/// The cells that are mines in some of the layouts and clear in others.
pub(super) fn varying(layouts: &[Bits]) -> Bits {
    layouts.iter().fold(0, |varying, mines| varying | (mines ^ layouts[0]))
}

/// Moves the layouts in which the cell is clear to the front, and returns them.
pub(super) fn clear_at(cell: usize, layouts: &mut [Bits]) -> &mut [Bits] {
    let mut clear = 0;
    for index in 0..layouts.len() {
        let is_clear = layouts[index] >> cell & 1 == 0;
        layouts.swap(clear, index);
        clear += usize::from(is_clear);
    }
    &mut layouts[..clear]
}

/// A hash that ignores the order. A collision could cost a good guess, but never a proof.
pub(super) fn fingerprint(layouts: &[Bits]) -> u64 {
    let stir = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    layouts.iter().map(|&mines| stir(stir(stir(mines)))).fold(0, u64::wrapping_add)
}
