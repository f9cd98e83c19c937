//! A mutated code almost never has the right checksum, and so would not reach the decoder.

const LENGTH: usize = 6;

/// Replaces the text's checksum with the one for `before` and the rest of the text.
pub(crate) fn corrected(before: &str, text: &str) -> Option<String> {
    let body = text.get(..text.len().checked_sub(LENGTH)?)?;
    let remainder =
        before.bytes().chain(body.bytes()).fold(0, |high, byte| (high * 256 + u32::from(byte)) % 16_777_213);
    Some(format!("{body}{remainder:0LENGTH$x}"))
}
