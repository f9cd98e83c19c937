//! A won game as a short text, for a friend to race. `docs/developers/formats.md` describes the format.

use super::pace::Pace;
use crate::{
    Millis,
    coach::Fairness,
    formats::{
        bits::{BitReader, BitWriter},
        code::{self, CHECKSUM_LENGTH, CodeError, Error, SharedBoard},
    },
};

/// The most bytes of a name that a code holds.
const MAX_NAME_LENGTH: usize = (1 << NAME_LENGTH_BITS) - 1;
const NAME_LENGTH_BITS: u32 = 6;
const VERSION: u32 = 1;
const VERSION_BITS: u32 = 4;
const FAIRNESS: [Option<Fairness>; 3] = [None, Some(Fairness::Fair), Some(Fairness::Strict)];
const FAIRNESS_BITS: u32 = 2;
/// The stages' durations all have the same number of bits, which comes before them in this many.
const WIDTH_BITS: u32 = 5;

/// A board, and how someone won it.
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    /// The board, with the cell where the game began.
    pub board: SharedBoard,
    /// The player's name, which may be empty.
    pub player: String,
    /// The player's pace and time.
    pub pace: Pace,
    /// What became of the player's guesses.
    pub fairness: Option<Fairness>,
}

impl Challenge {
    /// Creates a challenge. The name is cut to 63 bytes, and loses any character that could disturb the text around it.
    pub fn new(board: SharedBoard, player: &str, pace: Pace, fairness: Option<Fairness>) -> Self {
        let is_disturbing = |sign: char| {
            sign.is_control()
                || matches!(sign, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{e000}'..='\u{f8ff}')
        };
        let player = player.replace(is_disturbing, "");
        Self { board, player: player[..player.floor_char_boundary(MAX_NAME_LENGTH)].trim().into(), pace, fairness }
    }

    /// Writes `board=CODE&rival=CODE`, which can follow the `?` of a link. A reader of plain boards finds its board.
    pub fn write(&self) -> Result<String, CodeError> {
        let mut bits = BitWriter::default();
        bits.number(VERSION, VERSION_BITS);
        bits.number(FAIRNESS.iter().position(|&known| known == self.fairness).unwrap_or(0) as u32, FAIRNESS_BITS);
        let name = &self.player[..self.player.floor_char_boundary(MAX_NAME_LENGTH)];
        bits.number(name.len() as u32, NAME_LENGTH_BITS);
        name.bytes().for_each(|byte| bits.number(byte.into(), u8::BITS));

        let mut before = 0;
        let durations = self.pace.times().map(|time| time - std::mem::replace(&mut before, time));
        let width = Millis::BITS - durations.iter().max().unwrap_or(&0).leading_zeros();
        if width >= 1 << WIDTH_BITS {
            return Err(CodeError::TooBig);
        }
        bits.number(width, WIDTH_BITS);
        durations.into_iter().for_each(|duration| bits.number(duration as u32, width));

        let (board, rival) = (code::write(&self.board)?, bits.text());
        let text = format!("board={board}&rival={rival}{}", code::checksum(&format!("{board}{rival}")));
        if text.len() > code::MAX_LENGTH { Err(CodeError::TooBig) } else { Ok(text) }
    }

    /// Reads what [`Challenge::write`] wrote, alone or in a link. It is `Ok(None)` for a board without a rival.
    pub fn read(text: &str) -> Result<Option<Self>, Error> {
        let among_words = code::words(text).find_map(|word| Self::read_alone(word).ok().flatten());
        among_words.map_or_else(|| Self::read_alone(text), |challenge| Ok(Some(challenge)))
    }

    fn read_alone(text: &str) -> Result<Option<Self>, Error> {
        let board = code::read(text)?;
        let Some(rival) = code::parameter(text, "rival") else { return Ok(None) };
        let (body, given) =
            rival.split_at_checked(rival.len().saturating_sub(CHECKSUM_LENGTH)).ok_or(Error::Damaged)?;
        if given != code::checksum(&(code::parameter(text, "board").unwrap_or_default() + body)) {
            return Err(Error::Damaged);
        }
        let mut bits = BitReader::new(body).ok_or(Error::Damaged)?;
        if bits.number(VERSION_BITS) > Some(VERSION) {
            return Err(Error::Newer);
        }
        Self::decode(board, bits).map(Some).ok_or(Error::Damaged)
    }

    fn decode(board: SharedBoard, mut bits: BitReader) -> Option<Self> {
        let fairness = *FAIRNESS.get(bits.number(FAIRNESS_BITS)? as usize)?;
        let name: Vec<u8> =
            (0..bits.number(NAME_LENGTH_BITS)?).map(|_| Some(bits.number(u8::BITS)? as u8)).collect::<Option<_>>()?;
        let (width, mut times, mut time) = (bits.number(WIDTH_BITS)?, [0; Pace::STAGES], 0);
        for reached in &mut times {
            time += Millis::from(bits.number(width)?);
            *reached = time;
        }
        bits.is_at_end().then_some(Self::new(board, str::from_utf8(&name).ok()?, Pace::from_times(times)?, fairness))
    }
}
