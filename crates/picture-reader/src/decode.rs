//! Turns a PNG, JPEG or WebP file into pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};

use crate::{Picture, PictureError, file_format::format_of};

/// The most bytes that are read of a file. The largest picture fits even if it is not compressed.
pub const MAX_FILE_LENGTH: u64 = 200 << 20;

/// Why the bytes of a file are not a [`Picture`].
#[derive(Debug, thiserror::Error)]
pub enum DecodeError {
    /// The file is of some other kind.
    #[error("this is not a PNG, JPEG or WebP picture")]
    Format,
    /// The file begins as a picture does, but cannot be decoded.
    #[error("the picture is damaged: {0}")]
    Damaged(#[from] ImageError),
    /// The picture is too large, or is empty.
    #[error(transparent)]
    Size(#[from] PictureError),
}

/// Decodes a picture, and turns it upright as its metadata says. One that is too large is refused from its header.
pub fn decode(bytes: &[u8]) -> Result<Picture, DecodeError> {
    let format = format_of(bytes).ok_or(DecodeError::Format)?;
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    Picture::check_size(width, height)?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(Picture::from_rgba(image.width(), image.height(), image.into_rgba8().into_raw())?)
}
