//! Tells a picture from other files by its first bytes, whatever its name is.

use image::ImageFormat;

/// Whether a file begins as a PNG, JPEG or WebP picture does.
pub fn is_picture(bytes: &[u8]) -> bool {
    format_of(bytes).is_some()
}

pub(crate) fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    image::guess_format(bytes)
        .ok()
        .filter(|format| [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP].contains(format))
}
