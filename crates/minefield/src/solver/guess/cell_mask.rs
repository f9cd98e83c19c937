//! Layouts of up to 64 unknown cells as bit masks of their mines, and operations on lists of them.

pub(super) use crate::bit_masks::bits as cells;

/// A set of unknown cells, with a bit for each.
pub(super) type CellMask = u64;

/// The cells that are mines in at least one of the layouts.
pub(super) fn ever_mined(layouts: &[CellMask]) -> CellMask {
    layouts.iter().fold(0, |ever, mines| ever | mines)
}

/// The cells that are mines in some of the layouts and clear in others.
pub(super) fn varying(layouts: &[CellMask]) -> CellMask {
    layouts.iter().fold(0, |varying, mines| varying | (mines ^ layouts[0]))
}

/// Moves the layouts in which the cell is clear to the front, and returns them.
pub(super) fn clear_at(cell: usize, layouts: &mut [CellMask]) -> &mut [CellMask] {
    let mut clear = 0;
    for index in 0..layouts.len() {
        let is_clear = layouts[index] >> cell & 1 == 0;
        layouts.swap(clear, index);
        clear += usize::from(is_clear);
    }
    &mut layouts[..clear]
}

/// Hashes a set of layouts, whatever their order. A collision could cost a good guess, but never a proof.
pub(super) fn fingerprint(layouts: &[CellMask]) -> u64 {
    let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    layouts.iter().map(|&mines| mix(mix(mix(mines)))).fold(0, u64::wrapping_add)
}
