//! The bitmaps, built into the program. The tiles are packed into one sprite sheet.

use bevy::{
    asset::RenderAssetUsages,
    image::{CompressedImageFormats, ImageFormat, ImageSampler, ImageType},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension},
};

use super::odds::Odds;

macro_rules! bitmaps {
    ($folder:literal: $($name:literal)*) => {
        [$(include_bytes!(concat!("../../assets/", $folder, "/", $name, ".bmp")) as &[u8]),*]
    };
}

/// In the order of [`Tile::layer`].
const TILES: [&[u8]; 17] = bitmaps!("tiles":
    "open-0" "open-1" "open-2" "open-3" "open-4" "open-5" "open-6" "open-7" "open-8"
    "covered" "pressed" "flag" "question" "question-pressed" "mine" "mine-exploded" "flag-wrong"
);
const DIGITS: [&[u8]; 11] = bitmaps!("header":
    "digit-0" "digit-1" "digit-2" "digit-3" "digit-4" "digit-5" "digit-6" "digit-7" "digit-8" "digit-9" "digit-minus"
);
/// In the order of [`Face`].
const FACES: [&[u8]; 5] = bitmaps!("header": "face-smile" "face-gasp" "face-dead" "face-sunglasses" "face-pressed");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sheet>();
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tile {
    Open(u8),
    Covered,
    Pressed,
    Flag,
    Question,
    QuestionPressed,
    Mine,
    MineExploded,
    FlagWrong,
    /// A covered cell with its odds written on it.
    Odds(Odds),
}

impl Tile {
    pub(super) fn layer(self) -> u16 {
        match self {
            Self::Open(number) => number.into(),
            Self::Covered => 9,
            Self::Pressed => 10,
            Self::Flag => 11,
            Self::Question => 12,
            Self::QuestionPressed => 13,
            Self::Mine => 14,
            Self::MineExploded => 15,
            Self::FlagWrong => 16,
            Self::Odds(odds) => TILES.len() as u16 + odds.index(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Face {
    Smile,
    Gasp,
    Dead,
    Sunglasses,
    Pressed,
}

#[derive(Resource)]
pub(crate) struct Sheet {
    pub(super) tiles: Handle<Image>,
    /// The same tiles apart, for `bevy_ui`.
    icons: [Handle<Image>; TILES.len()],
    digits: [Handle<Image>; DIGITS.len()],
    faces: [Handle<Image>; FACES.len()],
}

impl Sheet {
    pub(crate) fn icon(&self, tile: Tile) -> Handle<Image> {
        self.icons.get(usize::from(tile.layer())).map_or_else(|| self.icon(Tile::Covered), Handle::clone)
    }

    /// Anything but a digit is the minus sign.
    pub(super) fn digit(&self, sign: char) -> Handle<Image> {
        self.digits[sign.to_digit(10).unwrap_or(10) as usize].clone()
    }

    pub(super) fn face(&self, face: Face) -> Handle<Image> {
        self.faces[face as usize].clone()
    }
}

impl FromWorld for Sheet {
    fn from_world(world: &mut World) -> Self {
        let mut images = world.resource_mut::<Assets<Image>>();
        let mut tiles = TILES.map(decode).to_vec();
        let covered = tiles[usize::from(Tile::Covered.layer())].clone();
        tiles.extend(Odds::all().map(|odds| odds.draw_on(covered.clone())));
        Self {
            tiles: images.add(pack(&tiles)),
            icons: TILES.map(|bytes| images.add(decode(bytes))),
            digits: DIGITS.map(|bytes| images.add(decode(bytes))),
            faces: FACES.map(|bytes| images.add(decode(bytes))),
        }
    }
}

fn decode(bitmap: &[u8]) -> Image {
    let (bmp, usage) = (ImageType::Format(ImageFormat::Bmp), RenderAssetUsages::default());
    Image::from_buffer(bitmap, bmp, CompressedImageFormats::NONE, true, ImageSampler::nearest(), usage)
        .expect("the built-in bitmaps are valid")
}

/// One texture with a layer for each tile.
fn pack(tiles: &[Image]) -> Image {
    let first = &tiles[0].texture_descriptor;
    let size = Extent3d { depth_or_array_layers: tiles.len() as u32, ..first.size };
    let pixels = tiles.iter().flat_map(|tile| tile.data.iter().flatten().copied()).collect();
    let sheet = Image::new(size, TextureDimension::D2, pixels, first.format, RenderAssetUsages::default());
    Image { sampler: ImageSampler::nearest(), ..sheet }
}
