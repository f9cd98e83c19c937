//! Spoils pictures as screenshots are spoilt, and judges what is read from them.

use image::{DynamicImage, RgbaImage, codecs::jpeg::JpegEncoder, imageops::FilterType};
use minefield::{Cell, VisibleBoard};
use picture_reader::{Picture, ReadError, Reading};

pub fn picture(image: &RgbaImage) -> Picture {
    Picture::from_rgba(image.width(), image.height(), image.to_vec()).unwrap()
}

pub fn scaled(image: &RgbaImage, scale: f32) -> RgbaImage {
    let [width, height] = [image.width(), image.height()].map(|length| (length as f32 * scale).round() as u32);
    DynamicImage::from(image.clone()).resize_exact(width, height, FilterType::CatmullRom).into_rgba8()
}

pub fn through_jpeg(image: &RgbaImage) -> Picture {
    let mut file = Vec::new();
    DynamicImage::from(image.clone()).write_with_encoder(JpegEncoder::new_with_quality(&mut file, 70)).unwrap();
    picture_reader::decode(&file).unwrap()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Right,
    /// The reader refused, doubted every wrong cell, or said that a board of the wrong size may go on.
    Admitted,
    SilentlyWrong,
}

pub fn outcome(result: &Result<Reading, ReadError>, truth: &VisibleBoard) -> Outcome {
    let Ok(reading) = result else { return Outcome::Admitted };
    let (read, size) = (&reading.position, truth.size());
    if (read.size().columns(), read.size().rows()) != (size.columns(), size.rows()) {
        let is_admitted = !read.cut().is_empty() || !reading.doubtful.is_empty();
        return if is_admitted { Outcome::Admitted } else { Outcome::SilentlyWrong };
    }
    let wrong: Vec<Cell> = size.cells().filter(|&cell| read.get(cell) != truth.get(cell)).collect();
    if wrong.is_empty() {
        Outcome::Right
    } else if wrong.iter().all(|cell| reading.doubtful.contains(cell)) {
        Outcome::Admitted
    } else {
        Outcome::SilentlyWrong
    }
}
