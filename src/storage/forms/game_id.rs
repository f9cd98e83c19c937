//! The stored form of a game's id: hexadecimal, because JSON readers round large numbers.

pub(crate) fn write_game_id(id: u64) -> String {
    format!("{id:016x}")
}

pub(crate) fn read_game_id(text: &str) -> Option<u64> {
    u64::from_str_radix(text, 16).ok()
}
