//! Turns a stream of bytes into numbered lines of text.
//!
//! Nothing here reads past the end of a line, because a pipe would block there until the next line is sent.

use arrayvec::{ArrayString, ArrayVec};

/// The most characters that are kept of a line, which is far more than the widest board needs.
const MAX_LINE_LENGTH: usize = 1 << 16;
/// Room for the text that one byte can complete, which is at most three characters.
const DECODED_CAPACITY: usize = 16;

/// A line without its line end.
pub(super) struct TextLine {
    /// The line number, counted from 1.
    pub(super) number: usize,
    pub(super) text: String,
}

/// Decodes UTF-8, or the encoding that a byte-order mark names. Invalid bytes become replacement characters.
pub(super) fn decode(bytes: impl Iterator<Item = u8>) -> impl Iterator<Item = char> {
    let mut decoder = encoding_rs::UTF_8.new_decoder();
    bytes.map(Some).chain([None]).flat_map(move |byte| {
        let mut text = ArrayString::<DECODED_CAPACITY>::zero_filled();
        let (_, _, length, _) = decoder.decode_to_str(byte.as_slice(), &mut text, byte.is_none());
        text[..length].chars().collect::<ArrayVec<char, DECODED_CAPACITY>>()
    })
}

/// Splits text into lines that end in LF, CR or CR LF.
pub(super) fn lines(characters: impl Iterator<Item = char>) -> impl Iterator<Item = TextLine> {
    let mut previous = None;
    let mut characters =
        characters.filter(move |&next| (previous.replace(next), next) != (Some('\r'), '\n')).peekable();
    (1..).map_while(move |number| {
        characters.peek()?;
        let mut line = characters.by_ref().take_while(|next| !matches!(next, '\r' | '\n')).fuse();
        let text = line.by_ref().take(MAX_LINE_LENGTH).collect();
        line.for_each(drop);
        Some(TextLine { number, text })
    })
}
