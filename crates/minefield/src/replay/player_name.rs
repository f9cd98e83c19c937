//! Decodes players' names, whose encoding no replay format states.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Detection is slow, so it sees only this many bytes of an overlong name.
const MAX_DETECTED_LENGTH: usize = 1024;

/// The language of the person who opens a replay, which helps to detect the encoding of the name in it.
///
/// The default is an unknown language. Only Chinese makes a difference so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NameLanguage {
    /// The top-level domain that stands for the language, which is the form of hint that `chardetng` takes.
    top_level_domain: Option<&'static [u8]>,
}

impl NameLanguage {
    /// Reads a language tag or a locale name, such as `zh-CN` or `de_DE.UTF-8`. Any other text gives the default.
    pub fn from_tag(tag: &str) -> Self {
        let language = tag.split(['-', '_', '.', '@']).next().unwrap_or(tag);
        // Many replays have names in GBK, and the hints for Japan, Korea, Russia and Taiwan all misread those.
        Self { top_level_domain: language.eq_ignore_ascii_case("zh").then_some(b"cn") }
    }
}

/// Decodes a name and puts it on one line. The detected encoding can be wrong, but no name is refused.
pub(super) fn decode(name: &[u8], language: NameLanguage) -> String {
    let sample = &name[..name.len().min(MAX_DETECTED_LENGTH)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == name.len());
    let (text, _) = detector.guess(language.top_level_domain, Utf8Detection::Allow).decode_without_bom_handling(name);
    text.replace(char::is_control, " ").trim().to_owned()
}
