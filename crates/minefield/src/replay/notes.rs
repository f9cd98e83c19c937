//! The lines of our own that an export adds, for what neither format can say. Other programs ignore them.
//!
//! Each has the form `Key: value`. RAWVF has them in its header, and EVF as names of custom metrics.

use std::collections::BTreeSet;

use super::{read::ReadError, standing::Standing};
use crate::Grade;

const PAUSED_MODE: &str = "PausedMode";
const FIRST_CLICK: &str = "FirstClick";
const GRADE: &str = "NoGuessGrade";
const LOOSE_CHORDS: &str = "LooseChords";
const EXTRA_CLICKS: &str = "ExtraClicks";
const GRADES: [(Grade, &str); 3] = [(Grade::Single, "Single"), (Grade::Pair, "Pair"), (Grade::Deep, "Deep")];
/// Other readers may have little room for a line.
const CLICKS_PER_LINE: usize = 16;

#[derive(Default)]
pub(super) struct Notes {
    /// The standing of a game that was paused. Its file is labelled as a known board, or as aided.
    pub paused_standing: Option<Standing>,
    /// Whether the first click was promised an opening, in a game whose standing is named for something else.
    pub had_opening: bool,
    /// The grade that a no-guess board was dealt for.
    pub grade: Option<Grade>,
    /// Whether a chord also works on a number with too many flags.
    pub loose_chords: bool,
    /// The left presses, counted from 1, that the player did not make. They are there for other programs.
    pub extra_clicks: BTreeSet<u32>,
}

impl Notes {
    /// Picks our lines out from any others.
    pub(super) fn read<'a>(lines: impl IntoIterator<Item = &'a [u8]>) -> Result<Self, ReadError> {
        let mut notes = Self::default();
        for line in lines.into_iter().map(String::from_utf8_lossy) {
            let Some((key, value)) = line.split_once(':') else { continue };
            let (is, value) = (|name: &str| key.trim().eq_ignore_ascii_case(name), value.trim());
            if is(PAUSED_MODE) {
                let mode = value.parse().map_err(|_| ReadError::Header(PAUSED_MODE))?;
                notes.paused_standing = Some(Standing::from_number(mode));
            } else if is(FIRST_CLICK) {
                notes.had_opening = value.eq_ignore_ascii_case("opening");
            } else if is(GRADE) {
                let named = GRADES.iter().find(|(_, name)| value.eq_ignore_ascii_case(name));
                notes.grade = Some(named.ok_or(ReadError::Header(GRADE))?.0);
            } else if is(LOOSE_CHORDS) {
                notes.loose_chords = value.eq_ignore_ascii_case("on");
            } else if is(EXTRA_CLICKS) {
                for number in value.split_whitespace() {
                    notes.extra_clicks.insert(number.parse().map_err(|_| ReadError::Header(EXTRA_CLICKS))?);
                }
            }
        }
        Ok(notes)
    }

    pub(super) fn lines(&self) -> Vec<String> {
        let paused = self.paused_standing.map(|standing| format!("{PAUSED_MODE}: {}", standing.number()));
        let opening = self.had_opening.then(|| format!("{FIRST_CLICK}: Opening"));
        let grade = GRADES.iter().find(|(grade, _)| Some(*grade) == self.grade);
        let grade = grade.map(|(_, name)| format!("{GRADE}: {name}"));
        let loose = self.loose_chords.then(|| format!("{LOOSE_CHORDS}: On"));
        let numbers: Vec<String> = self.extra_clicks.iter().map(u32::to_string).collect();
        let extra = numbers.chunks(CLICKS_PER_LINE).map(|numbers| format!("{EXTRA_CLICKS}: {}", numbers.join(" ")));
        paused.into_iter().chain(opening).chain(grade).chain(loose).chain(extra).collect()
    }

    /// The label that other programs see on a game of this standing.
    ///
    /// They know no pause, and would take the time as it stands. A pause lets the player study the board off the
    /// clock, so the nearest thing that they know is a known board.
    pub(super) fn label_for(&self, standing: Standing) -> Standing {
        if self.paused_standing.is_some() { standing.max(Standing::Known) } else { standing }
    }

    /// The standing of the game in a file that has this label.
    pub(super) fn standing_under(&self, label: Standing) -> Standing {
        match self.paused_standing {
            Some(standing) if label == Standing::Known => standing,
            Some(standing) => standing.max(label),
            None => label,
        }
    }
}
