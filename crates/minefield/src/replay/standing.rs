//! How a replay file labels the advantage that a player had, in each format.

use std::cmp::Ordering;

/// How an export labels a game: as standard, or by the advantage that the player had.
///
/// Standings compare from no advantage to the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The board was random, and the first click was only guaranteed to be safe.
    Standard,
    /// The first click was guaranteed to open an area.
    Opening,
    /// The board needed no guess.
    NoGuess,
    /// The board was known beforehand.
    Known,
    /// The player had help.
    Aided,
    /// The game was played in another program's mode for dense boards.
    Density,
    /// The board needed no guess, and any guess lost.
    StrictNoGuess,
    /// A forced guess was safe, and a needless one lost.
    Strict,
    /// A forced guess was safe.
    Fair,
}

struct Names {
    standing: Standing,
    /// The number of the mode in EVF and RMV.
    number: u16,
    /// The value of RAWVF's `Mode`. "Lucky" is its only word for a game that is easier than a random one.
    word: &'static str,
    /// The value of `Guesses`, a key of our own that tells the kinds of "Lucky" apart.
    guesses: Option<&'static str>,
}

const fn names(standing: Standing, number: u16, word: &'static str, guesses: Option<&'static str>) -> Names {
    Names { standing, number, word, guesses }
}

/// Every standing, from no advantage to the greatest.
const ALL: [Names; 9] = [
    names(Standing::Standard, 0, "Classic", None),
    names(Standing::Density, 3, "Density", None),
    names(Standing::Opening, 4, "Lucky", Some("Classic")),
    names(Standing::NoGuess, 5, "Lucky", None),
    names(Standing::StrictNoGuess, 6, "Lucky", Some("None")),
    names(Standing::Strict, 7, "Lucky", Some("Strict")),
    names(Standing::Fair, 8, "Lucky", Some("Fair")),
    names(Standing::Known, 1, "UPK", None),
    names(Standing::Aided, 2, "Cheat", None),
];

/// The words that web tools have for a board that needs no guess.
const NO_GUESS_WORDS: [&str; 2] = ["Classic NG", "No Guess"];

impl Standing {
    /// A number that is not known here stands for a cheat, or for mines that move to spare any guess.
    pub(super) fn from_number(number: u16) -> Self {
        ALL.iter().find(|names| names.number == number).map_or(Self::Aided, |names| names.standing)
    }

    /// Reads RAWVF's `Mode` and `Guesses`. Words that could mean several standings give the greatest, and so does an
    /// unknown word.
    pub(super) fn from_words(mode: &str, guesses: Option<&str>) -> Self {
        let lower = |word: Option<&str>| word.map(str::to_ascii_lowercase);
        let matches = |names: &&Names| names.word.eq_ignore_ascii_case(mode) && lower(names.guesses) == lower(guesses);
        if NO_GUESS_WORDS.iter().any(|word| word.eq_ignore_ascii_case(mode)) {
            return Self::NoGuess;
        }
        ALL.iter().rfind(matches).map_or(Self::Aided, |names| names.standing)
    }

    pub(super) fn number(self) -> u16 {
        ALL[self.rank()].number
    }

    /// The lines of a RAWVF header that state it.
    pub(super) fn header_lines(self) -> impl Iterator<Item = String> {
        let Names { word, guesses, .. } = ALL[self.rank()];
        [format!("Mode: {word}")].into_iter().chain(guesses.map(|guesses| format!("Guesses: {guesses}")))
    }

    fn rank(self) -> usize {
        ALL.iter().position(|names| names.standing == self).expect("the table is complete")
    }
}

impl Ord for Standing {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Standing {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
