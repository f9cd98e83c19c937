//! The stored forms of the game's types. They do no I/O, and `fuzz/` builds them without the rest of the game.

pub(super) mod backup;
pub(super) mod game_id;
pub(super) mod history;
pub(super) mod log;
pub(super) mod rules;
pub(super) mod settings;
