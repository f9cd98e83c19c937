//! A game's id in Simon Tatham's Mines: `WxH:X,Y,mHEX`, with the first click and a masked bitmap of the mines.

use sha1_smol::Sha1;

use super::{Error, Reading, TextBoard, TextForm, bits_of, layout_of};
use crate::{Cell, Size, formats::code::SharedBoard};

const DAMAGED: Error = Error::Damaged(TextForm::TathamId);

pub(super) fn read(text: &str) -> Reading {
    let text = text.replace(char::is_whitespace, "").replace("%3a", ":").replace("%2c", ",").replace("%23", "#");
    // The web version has the id at the end of its address.
    let id = text.split_once(".html#").map_or(&text[..], |(_, id)| id);
    let (size, description) = id.split_once([':', '#'])?;
    let (columns, rest) = size.split_once('x')?;
    // The count of mines and other options may follow the rows.
    let rows = rest.split(|sign: char| !sign.is_ascii_digit()).next()?;
    // A position begins `WxHxMINES`, and may have a colon or a comment further down.
    if rest[rows.len()..].starts_with('x') {
        return None;
    }
    let (columns, rows) = (columns.parse().ok()?, rows.parse().ok()?);
    // An id from before the first click has only a seed.
    let is_seed = id[size.len()..].starts_with('#') || description.starts_with('r');
    Some(if is_seed { Err(Error::OnlyANumber) } else { decode(columns, rows, description) })
}

fn decode(columns: u32, rows: u32, description: &str) -> Result<TextBoard, Error> {
    let area = Size::new(columns, rows, 0)?.area();
    let (first, bitmap) = match description.split(',').collect::<Vec<_>>()[..] {
        [bitmap] => (None, bitmap),
        [column, row, bitmap] => {
            (Some(Cell::new(column.parse().or(Err(DAMAGED))?, row.parse().or(Err(DAMAGED))?)), bitmap)
        }
        _ => return Err(DAMAGED),
    };
    let digits = bitmap.strip_prefix(['m', 'u']).unwrap_or(bitmap);
    let mut mined = (digits.len() == area.div_ceil(4)).then(|| bits_of(digits, 16)).flatten().ok_or(DAMAGED)?;
    mined.truncate(area);
    if bitmap.starts_with('m') {
        unmask(&mut mined);
    }
    let layout = layout_of(columns as usize, rows as usize, &mined)?;
    if first.is_some_and(|first| !layout.is_safe(first)) {
        return Err(DAMAGED);
    }
    Ok(TextBoard { board: SharedBoard { layout, first }, position: None })
}

/// The bitmap's bytes are in two halves, and each was masked with hashes of the other.
fn unmask(bits: &mut [bool]) {
    let (first, second) = bits.split_at_mut(bits.len().div_ceil(8) / 2 * 8);
    apply_mask(second, first);
    apply_mask(first, second);
}

fn apply_mask(bits: &mut [bool], key: &[bool]) {
    let byte = |bits: &[bool]| bits.iter().fold(0, |high, &bit| high << 1 | u8::from(bit)) << (8 - bits.len());
    let keyed = Sha1::from(key.chunks(8).map(byte).collect::<Vec<u8>>());
    let hashes = (0u32..).flat_map(|count| {
        let mut hash = keyed.clone();
        hash.update(count.to_string().as_bytes());
        hash.digest().bytes()
    });
    let mask = hashes.flat_map(|byte| (0..8).rev().map(move |bit| byte >> bit & 1 == 1));
    bits.iter_mut().zip(mask).for_each(|(bit, mask)| *bit ^= mask);
}
