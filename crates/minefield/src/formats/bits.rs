//! Numbers as bits, highest first, and six bits as a character that is safe in a link.

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const PER_CHARACTER: u32 = 6;

#[derive(Default)]
pub(super) struct Writer(Vec<bool>);

impl Writer {
    /// Writes the lowest `width` bits.
    pub(super) fn number(&mut self, value: u32, width: u32) {
        self.0.extend((0..width).rev().map(|place| value >> place & 1 == 1));
    }

    /// Writes a Rice code: the lowest `split` bits as they are, after the rest as so many zeros and a one.
    pub(super) fn rice(&mut self, value: u32, split: u32) {
        self.0.extend((0..value >> split).map(|_| false).chain([true]));
        self.number(value, split);
    }

    /// Zeros fill the last character.
    pub(super) fn text(&self) -> String {
        let character = |bits: &[bool]| {
            let value = bits.iter().fold(0, |high, &bit| high << 1 | usize::from(bit));
            char::from(ALPHABET[value << (PER_CHARACTER as usize - bits.len())])
        };
        self.0.chunks(PER_CHARACTER as usize).map(character).collect()
    }
}

/// Reads what a [`Writer`] wrote, and gives `None` past the end.
pub(super) struct Reader(std::vec::IntoIter<bool>);

impl Reader {
    /// `None` if a character is not of the alphabet.
    pub(super) fn new(text: &str) -> Option<Self> {
        let mut bits = Writer::default();
        for byte in text.bytes() {
            bits.number(ALPHABET.iter().position(|&known| known == byte)? as u32, PER_CHARACTER);
        }
        Some(Self(bits.0.into_iter()))
    }

    pub(super) fn number(&mut self, width: u32) -> Option<u32> {
        (0..width).try_fold(0, |high, _| Some(high << 1 | u32::from(self.0.next()?)))
    }

    pub(super) fn rice(&mut self, split: u32) -> Option<u32> {
        let high = self.0.position(|bit| bit)? as u32;
        Some(high << split | self.number(split)?)
    }

    /// Whether only the filling of the last character is left.
    pub(super) fn is_spent(&self) -> bool {
        self.0.len() < PER_CHARACTER as usize && !self.0.as_slice().contains(&true)
    }
}
