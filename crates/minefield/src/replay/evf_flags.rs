//! The bits of the byte that sums up a game in an EVF file.

pub(super) const WON: u8 = 0x80;
pub(super) const FAIR: u8 = 0x20;
pub(super) const NO_FLAGS: u8 = 0x10;
pub(super) const CONVERTED: u8 = 0x08;
