//! Finds where a line may break, for the texts that Bevy cannot lay out by itself.

use icu_segmenter::{LineSegmenter, options::LineBreakOptions};

/// Splits the text into parts within which no line breaks. A part keeps the space that follows it.
pub(crate) fn unbreakable_parts(text: &str) -> Vec<&str> {
    let segmenter = LineSegmenter::new_for_non_complex_scripts(LineBreakOptions::default());
    let breaks: Vec<usize> = segmenter.segment_str(text).collect();
    breaks.windows(2).map(|ends| &text[ends[0]..ends[1]]).collect()
}
