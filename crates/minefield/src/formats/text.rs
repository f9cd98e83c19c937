//! Lines of text, in the encodings and with the line ends that editors save.

use std::iter;

const CR: u16 = b'\r' as u16;
const LF: u16 = b'\n' as u16;

/// Far more than the widest board needs. The rest of a longer line is dropped.
const MAX_LINE: usize = 1 << 16;

/// A line without its end.
pub(super) struct Line {
    /// Counted from 1.
    pub(super) number: usize,
    pub(super) text: String,
}

#[derive(Clone, Copy)]
enum Encoding {
    /// UTF-8, or else Latin-1.
    Bytes,
    Utf16Little,
    Utf16Big,
}

/// Splits bytes into lines. It never reads past the end of a line, where a pipe would block.
pub(super) fn lines(mut bytes: impl Iterator<Item = u8>) -> impl Iterator<Item = Line> {
    let start: Vec<u8> = bytes.by_ref().take(2).collect();
    let encoding = Encoding::of(&start);
    let mut bytes = start.into_iter().chain(bytes);
    let mut previous = 0;
    let mut units = iter::from_fn(move || encoding.next_unit(&mut bytes))
        .filter(move |&unit| (std::mem::replace(&mut previous, unit), unit) != (CR, LF))
        .peekable();
    (1..).map_while(move |number| {
        units.peek()?;
        let mut line = units.by_ref().take_while(|&unit| unit != CR && unit != LF).fuse();
        let kept: Vec<u16> = line.by_ref().take(MAX_LINE).collect();
        line.for_each(drop);
        Some(Line { number, text: encoding.decode(&kept) })
    })
}

impl Encoding {
    /// Goes by the byte-order mark, or by the zero half of an ASCII character.
    fn of(start: &[u8]) -> Self {
        match start {
            [0xFF, 0xFE] | [_, 0] => Self::Utf16Little,
            [0xFE, 0xFF] | [0, _] => Self::Utf16Big,
            _ => Self::Bytes,
        }
    }

    fn next_unit(self, bytes: &mut impl Iterator<Item = u8>) -> Option<u16> {
        let first = bytes.next()?;
        Some(match self {
            Self::Bytes => first.into(),
            Self::Utf16Little => u16::from_le_bytes([first, bytes.next()?]),
            Self::Utf16Big => u16::from_be_bytes([first, bytes.next()?]),
        })
    }

    fn decode(self, units: &[u16]) -> String {
        let utf8 = match self {
            Self::Bytes => String::from_utf8(units.iter().map(|&unit| unit as u8).collect()).ok(),
            Self::Utf16Little | Self::Utf16Big => None,
        };
        // Latin-1 is the first 256 units of UTF-16.
        utf8.unwrap_or_else(|| String::from_utf16_lossy(units))
    }
}
