//! Reads a skin from a folder of pictures, and packs it into one PNG for storage.

use std::{
    fs,
    io::Cursor,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use image::{ImageError, ImageFormat, ImageReader, Limits, RgbaImage};

use super::{classic::TILES, picture::Picture, skin::Skin, sprites::Tile};
use crate::app::{Msg, Phrase};

const MAX_TILE_SIDE: u32 = 1024;

impl Skin {
    /// Whether the file has the name of one of a skin's tiles.
    pub(crate) fn is_tile(path: &Path) -> bool {
        TILES.iter().any(|tile| is_named(path, tile.name))
    }

    /// Reads a skin from a folder. The error names every missing tile, or else the first that cannot be used.
    pub(crate) fn from_folder(folder: &Path) -> Result<Self, Phrase> {
        let listing = fs::read_dir(folder).map_err(|error| Msg::FileUnreadable.phrase().text("cause", error))?;
        let mut files: Vec<PathBuf> = listing.flatten().map(|file| file.path()).filter(|path| path.is_file()).collect();
        files.sort();
        let files_named = |name: &str| -> Vec<&PathBuf> { files.iter().filter(|path| is_named(path, name)).collect() };
        let missing: Vec<_> = TILES.iter().map(|tile| tile.name).filter(|name| files_named(name).is_empty()).collect();
        if !missing.is_empty() {
            return Err(Msg::SkinMissing.phrase().text("tiles", missing.join(", ")));
        }
        // A drawing program's own file may lie beside its export, under the same name.
        let read = |name| {
            files_named(name).into_iter().map(|path| read_tile(path)).reduce(Result::or).expect("none is missing")
        };
        let tiles = TILES.iter().map(|tile| read(tile.name)).collect::<Result<Vec<_>, _>>()?;
        let sizes = || tiles.iter().map(|tile| tile.size);
        let commonest = sizes().max_by_key(|&size| sizes().filter(|&other| other == size).count()).unwrap_or_default();
        match tiles.iter().zip(&TILES).find(|(tile, _)| tile.size != commonest) {
            Some((odd, bitmap)) => Err(Msg::SkinOddSize
                .phrase()
                .text("tile", bitmap.name)
                .text("side", odd.size.x)
                .text("usual", commonest.x)),
            None => Ok(Self(tiles.into())),
        }
    }

    /// Encodes the skin as one PNG, with the tiles one under another.
    pub(crate) fn to_strip(&self) -> Vec<u8> {
        let side = self.0[0].size.x;
        let bytes = self.0.iter().flat_map(|tile| tile.pixels.as_flattened()).copied().collect();
        let strip = RgbaImage::from_raw(side, side * Tile::PLAIN as u32, bytes).expect("the tiles are of one size");
        let mut png = Cursor::new(Vec::new());
        strip.write_to(&mut png, ImageFormat::Png).expect("memory takes any PNG");
        png.into_inner()
    }

    /// Decodes a PNG that [`Skin::to_strip`] wrote. Returns `None` if it is damaged.
    pub(crate) fn from_strip(png: &[u8]) -> Option<Self> {
        let strip = image::load_from_memory(png).ok()?.into_rgba8();
        let size = UVec2::splat(strip.width());
        let tiles = || strip.as_raw().as_chunks().0.chunks(size.element_product() as usize);
        (size.x > 0 && strip.height() == size.y * Tile::PLAIN as u32)
            .then(|| Self(tiles().map(|pixels| Picture { size, pixels: pixels.to_vec() }).collect()))
    }
}

fn is_named(path: &Path, name: &str) -> bool {
    path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(name))
}

fn read_tile(path: &Path) -> Result<Picture, Phrase> {
    let tile_error = |message: Msg| message.phrase().text("tile", path.file_name().unwrap_or_default().display());
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(MAX_TILE_SIDE), Some(MAX_TILE_SIDE));
    let decoded = ImageReader::open(path).and_then(ImageReader::with_guessed_format).map_err(ImageError::from);
    let image = decoded
        .and_then(|mut reader| {
            reader.limits(limits);
            reader.decode()
        })
        .map_err(|error| match error {
            ImageError::Limits(_) => tile_error(Msg::SkinTooLarge).text("most", MAX_TILE_SIDE),
            _ => tile_error(Msg::SkinNotAPicture),
        })?
        .into_rgba8();
    let size = UVec2::from(image.dimensions());
    if size.x != size.y || size.x == 0 {
        return Err(tile_error(Msg::SkinNotSquare).text("width", size.x).text("height", size.y));
    }
    Ok(Picture { size, pixels: image.as_raw().as_chunks().0.to_vec() })
}
