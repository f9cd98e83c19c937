//! What the game is started with.

use std::path::PathBuf;

use bevy::prelude::*;
use minefield::{Size, formats::code::SharedBoard};

/// What the command line and the system say. Start from [`Launch::default`] and set fields.
#[derive(Resource, Clone, Debug, Default)]
#[non_exhaustive]
pub struct Launch {
    /// The size to play, in place of the stored level.
    pub size: Option<Size>,
    /// Deals the first board.
    pub seed: Option<u64>,
    /// Deal boards that need no guess, whatever the stored mode.
    pub no_guess: bool,
    /// The first board itself.
    pub board: Option<SharedBoard>,
    /// A replay to watch, or a backup to restore.
    pub(crate) file: Option<PathBuf>,
    /// The folder of the store, in place of the system's usual one.
    pub data_dir: Option<PathBuf>,
    /// The player's languages as BCP 47 tags, the favourite first.
    pub locales: Vec<String>,
    /// What the game runs in.
    pub host: Host,
}

/// What the game runs in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Host {
    /// A window that takes the size of the game.
    #[default]
    Desktop,
    /// A web page, whose size the game must follow.
    Page,
    /// A web page that is mainly used by finger.
    Handheld,
}
