//! The player's skin in the data folder. Like the store, it is there twice.

use std::{fs, io, path::Path};

use super::folder::set_aside;
use crate::{
    app::{Msg, Phrase},
    theme::Skin,
};

const FILES: [&str; 2] = ["skin.png", "skin-copy.png"];

/// Returns the bytes of a file that is a skin, if there is one.
pub(super) fn read_png(data_folder: &Path) -> Option<Vec<u8>> {
    FILES.iter().filter_map(|name| fs::read(data_folder.join(name)).ok()).find(|png| Skin::from_strip(png).is_some())
}

/// Reads the skin. If one of its files is missing or damaged, it is made anew from the other.
pub(crate) fn read(data_folder: &Path, notices: &mut impl Extend<Phrase>) -> Option<Skin> {
    let png = read_png(data_folder)?;
    for name in FILES {
        let found = fs::read(data_folder.join(name)).ok();
        if found.as_ref() == Some(&png) {
            continue;
        }
        if found.is_some_and(|found| Skin::from_strip(&found).is_none()) {
            let Ok(kept) = set_aside(data_folder, name) else { continue };
            let notice = Msg::StoreFileDamaged.phrase().text("file", name).followed_by(Msg::StoreNothingLost);
            notices.extend([notice.followed_by(kept)]);
        }
        // If this fails, the next start tries again.
        whole_file::write(&data_folder.join(name), &png).ok();
    }
    Skin::from_strip(&png)
}

pub(crate) fn write(data_folder: &Path, png: &[u8]) -> io::Result<()> {
    fs::create_dir_all(data_folder)?;
    FILES.iter().try_for_each(|name| whole_file::write(&data_folder.join(name), png))
}
