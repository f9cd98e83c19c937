//! The copy of the player's skin in the data folder.

use std::{fs, io, path::Path};

use crate::theme::Skin;

const SKIN_FILE: &str = "skin.png";

/// Returns the file's bytes, if there is one.
pub(super) fn read_png(data_folder: &Path) -> Option<Vec<u8>> {
    fs::read(data_folder.join(SKIN_FILE)).ok()
}

/// Returns `None` if the copy is missing or damaged.
pub(crate) fn read(data_folder: &Path) -> Option<Skin> {
    Skin::from_strip(&read_png(data_folder)?)
}

pub(crate) fn write(data_folder: &Path, png: &[u8]) -> io::Result<()> {
    fs::create_dir_all(data_folder)?;
    whole_file::write(&data_folder.join(SKIN_FILE), png)
}
