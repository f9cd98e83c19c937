//! The pixels that the reader is given.

use std::{fmt, sync::Arc};

/// A picture in sRGB. Its copies share their pixels.
#[derive(Clone)]
pub struct Picture {
    width: usize,
    height: usize,
    rgba: Arc<Vec<u8>>,
}

/// Why pixels are not a [`Picture`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    /// The picture is past [`Picture::MAX_PIXELS`] or [`Picture::MAX_SIDE`].
    #[error(
        "the picture has {width} × {height} pixels, and the most is {} million, or {} on a side",
        Picture::MAX_PIXELS / 1_000_000,
        Picture::MAX_SIDE
    )]
    TooLarge {
        /// The width in pixels.
        width: u32,
        /// The height in pixels.
        height: u32,
    },
    /// There are no pixels, or their bytes do not match the width and the height.
    #[error("the picture is empty, or does not have four bytes for each pixel")]
    Length,
}

impl Picture {
    /// The most pixels in a picture. A screenshot of an 8K screen has 33 million.
    pub const MAX_PIXELS: u64 = 40_000_000;
    /// The greatest width, and the greatest height.
    pub const MAX_SIDE: u32 = 16_384;

    /// Checks the size that a file's header gives, so that a picture that is too large is never decoded.
    pub fn check_size(width: u32, height: u32) -> Result<(), PictureError> {
        if width.max(height) > Self::MAX_SIDE || u64::from(width) * u64::from(height) > Self::MAX_PIXELS {
            return Err(PictureError::TooLarge { width, height });
        }
        Ok(())
    }

    /// Takes the pixels row by row from the top, each as red, green, blue and an alpha that is not multiplied in.
    pub fn from_rgba(width: u32, height: u32, rgba: Vec<u8>) -> Result<Self, PictureError> {
        Self::check_size(width, height)?;
        let (width, height) = (width as usize, height as usize);
        if rgba.is_empty() || rgba.len() != 4 * width * height {
            return Err(PictureError::Length);
        }
        Ok(Self { width, height, rgba: Arc::new(rgba) })
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width as u32
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height as u32
    }

    /// The pixels, as [`Picture::from_rgba`] takes them.
    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({} × {})", self.width, self.height)
    }
}
