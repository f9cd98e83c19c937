//! Reads the real screenshots in `../shared/pictures`, or in `pictures` under `MINESWEEPER_SHARED`.

mod common;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use common::{Outcome, outcome, picture, scaled, through_jpeg};
use image::RgbaImage;
use minefield::formats::mine;
use picture_reader::Picture;

/// Requires every cell to be right in 15 of 16 pictures, and no picture to be misread in silence.
fn check(spoil: impl Fn(&RgbaImage) -> Picture) {
    let beside_the_workspace = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    let folder = env::var_os("MINESWEEPER_SHARED").map_or_else(beside_the_workspace, PathBuf::from).join("pictures");
    let files = fs::read_dir(&folder)
        .unwrap_or_else(|error| panic!("no pictures in {}: {error}; set MINESWEEPER_SHARED", folder.display()));
    let (mut count, mut misses) = (0, Vec::new());
    for path in files.map(|file| file.unwrap().path()).filter(|path| path.extension() == Some("png".as_ref())) {
        let truth = mine::read(&fs::read(path.with_extension("mine")).unwrap()).unwrap();
        let decoded = picture_reader::decode(&fs::read(&path).unwrap()).unwrap();
        let image = RgbaImage::from_raw(decoded.width(), decoded.height(), decoded.rgba().to_vec()).unwrap();
        let result = picture_reader::read(&spoil(&image)).finish();
        match outcome(&result, &truth) {
            Outcome::Right => {
                let reading = result.unwrap();
                assert_eq!(reading.ending, None, "{path:?}");
                assert!(reading.offered_total.is_none_or(|total| total == truth.size().mines()), "{path:?}");
            }
            Outcome::Admitted => misses.push(path),
            Outcome::SilentlyWrong => panic!("{path:?} is misread as\n{}", mine::write(&result.unwrap().position)),
        }
        count += 1;
    }
    assert!(count >= 16 && 16 * misses.len() <= count, "of {count} pictures, these are not read: {misses:?}");
}

#[test]
fn pictures_are_read_as_they_are() {
    check(picture);
}

#[test]
fn pictures_are_read_at_half_size() {
    check(|image| picture(&scaled(image, 0.5)));
}

#[test]
fn pictures_are_read_at_double_size() {
    check(|image| picture(&scaled(image, 2.0)));
}

#[test]
fn pictures_are_read_as_jpeg() {
    check(through_jpeg);
}

#[test]
fn pictures_are_read_as_smaller_jpeg() {
    check(|image| through_jpeg(&scaled(image, 0.75)));
}
