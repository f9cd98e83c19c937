//! Decoding, and files that are not what they should be.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat};
use minefield::Size;
use picture_reader::{DecodeError, Picture, PictureError};

use crate::{
    common::{Outcome, outcome},
    games::Game,
    looks::Look,
};

fn file_of(game: &Game, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    DynamicImage::from(Look::new(1).screenshot(&game.position, &[]).image).write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn each_format_is_read_and_refused_when_it_ends_too_soon() {
    let game = Game::played(Size::BEGINNER, 0.5, 1);
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let file = file_of(&game, format);
        let result = picture_reader::read(&picture_reader::decode(&file).unwrap()).finish();
        assert_eq!(outcome(&result, &game.position), Outcome::Right, "{format:?}");
        assert!(matches!(picture_reader::decode(&file[..40]), Err(DecodeError::Damaged(_))), "{format:?}");
    }
}

#[test]
fn other_files_are_not_pictures() {
    for file in [&b""[..], b"9x9x10\n", b"GIF89a", b"BM"] {
        assert!(!picture_reader::is_picture(file));
        assert!(matches!(picture_reader::decode(file), Err(DecodeError::Format)));
    }
}

#[test]
fn a_large_picture_is_refused_from_its_header() {
    let mut file = file_of(&Game::played(Size::BEGINNER, 0.5, 1), ImageFormat::Jpeg);
    let frame = file.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    file[frame + 5..frame + 9].copy_from_slice(&[7000_u16.to_be_bytes(), 6000_u16.to_be_bytes()].concat());
    let message = "the picture has 6000 × 7000 pixels, and the most is 40 million, or 16384 on a side";
    assert_eq!(picture_reader::decode(&file).unwrap_err().to_string(), message);
}

#[test]
fn pixels_must_match_their_size() {
    for (width, height, bytes) in [(0, 0, 0), (2, 2, 15), (2, 2, 17)] {
        assert_eq!(Picture::from_rgba(width, height, vec![0; bytes]).unwrap_err(), PictureError::Length);
    }
}
