//! The stored form of a game's id: hexadecimal, because JSON readers round large numbers.

/// Writes an id as 16 digits.
pub fn write_game_id(id: u64) -> String {
    format!("{id:016x}")
}

/// Returns `None` if the text is no id.
pub fn read_game_id(text: &str) -> Option<u64> {
    u64::from_str_radix(text, 16).ok()
}
