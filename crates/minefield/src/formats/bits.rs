//! Packs numbers into bits, highest bit first, and every six bits into a character that is safe in a link.

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BITS_PER_CHARACTER: u32 = 6;

#[derive(Default)]
pub(crate) struct BitWriter(Vec<bool>);

impl BitWriter {
    /// Writes the lowest `width` bits.
    pub(crate) fn number(&mut self, value: u32, width: u32) {
        self.0.extend((0..width).rev().map(|place| value >> place & 1 == 1));
    }

    /// Writes a Rice code: `value >> split` as that many zeros and a one, and then the lowest `split` bits.
    pub(crate) fn rice(&mut self, value: u32, split: u32) {
        self.0.extend((0..value >> split).map(|_| false).chain([true]));
        self.number(value, split);
    }

    /// Returns the bits as text, with zeros to pad the last character.
    pub(crate) fn text(&self) -> String {
        let character = |bits: &[bool]| {
            let value = bits.iter().fold(0, |high, &bit| high << 1 | usize::from(bit));
            char::from(ALPHABET[value << (BITS_PER_CHARACTER as usize - bits.len())])
        };
        self.0.chunks(BITS_PER_CHARACTER as usize).map(character).collect()
    }
}

/// Reads what a [`BitWriter`] wrote. Its methods return `None` past the end.
pub(crate) struct BitReader(std::vec::IntoIter<bool>);

impl BitReader {
    /// Returns `None` if the text has a character outside the alphabet.
    pub(crate) fn new(text: &str) -> Option<Self> {
        let mut bits = BitWriter::default();
        for byte in text.bytes() {
            bits.number(ALPHABET.iter().position(|&known| known == byte)? as u32, BITS_PER_CHARACTER);
        }
        Some(Self(bits.0.into_iter()))
    }

    pub(crate) fn number(&mut self, width: u32) -> Option<u32> {
        (0..width).try_fold(0, |high, _| Some(high << 1 | u32::from(self.0.next()?)))
    }

    pub(crate) fn rice(&mut self, split: u32) -> Option<u32> {
        let high = self.0.position(|bit| bit)? as u32;
        Some(high << split | self.number(split)?)
    }

    /// Whether only the padding of the last character is left.
    pub(crate) fn is_at_end(&self) -> bool {
        self.0.len() < BITS_PER_CHARACTER as usize && !self.0.as_slice().contains(&true)
    }
}
