//! Recognises the header's bitmaps.

use std::{fs, sync::LazyLock};

use bevy::{
    image::{ImageFormat, ImageType},
    prelude::*,
};

pub fn pixels(bitmap: &[u8]) -> Vec<u8> {
    let bmp = ImageType::Format(ImageFormat::Bmp);
    Image::from_buffer(bitmap, bmp, default(), true, default(), default()).unwrap().data.unwrap()
}

/// A digit's sign, or a face's name between spaces.
pub(super) fn name(shown: &[u8]) -> Option<&'static str> {
    static HEADER: LazyLock<Vec<(String, Vec<u8>)>> = LazyLock::new(|| {
        let named = |file: fs::DirEntry| {
            let name = file.file_name().into_string().unwrap().replace(".bmp", "").replace("minus", "-");
            let (kind, name) = name.split_once('-').unwrap();
            (
                if kind == "face" { format!(" {name} ") } else { name.to_owned() },
                pixels(&fs::read(file.path()).unwrap()),
            )
        };
        fs::read_dir("assets/header").unwrap().map(|file| named(file.unwrap())).collect()
    });
    HEADER.iter().find(|(_, pixels)| pixels == shown).map(|(name, _)| name.as_str())
}
