//! Recognises the header's bitmaps.

use std::{fs, sync::LazyLock};

use bevy::{
    image::{ImageFormat, ImageType},
    prelude::*,
};

/// Decodes a BMP file into RGBA bytes.
pub fn pixels(bitmap: &[u8]) -> Vec<u8> {
    let bmp = ImageType::Format(ImageFormat::Bmp);
    Image::from_buffer(bitmap, bmp, default(), true, default(), default()).unwrap().data.unwrap()
}

/// Identifies a bitmap by its pixels. Returns a counter's character, or a face's name with a space on each side.
pub(super) fn name(shown: &[u8]) -> Option<&'static str> {
    static BITMAPS: LazyLock<Vec<(String, Vec<u8>)>> = LazyLock::new(|| {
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
    BITMAPS.iter().find(|(_, pixels)| pixels == shown).map(|(name, _)| name.as_str())
}
