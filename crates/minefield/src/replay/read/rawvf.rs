//! Reads RAWVF, the text format, which has a header, a board, and one event on each line.

use std::borrow::Cow;

use super::error::ReadError;
use crate::{
    Cell, Layout, NumberClick, Point, Size,
    replay::{
        StartTime,
        notes::Notes,
        recording::{Input, InputKind, NUMBERED_KINDS, RAWVF_NAMES, Recording},
        standing::Standing,
    },
};

const NO_GUESS_LEVELS: [&str; 4] = ["Easy", "Medium", "Hard", "Evil"];
const CHEATS: [&str; 5] = ["Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag"];

/// A line of the file. It is kept as bytes, because each field may have an encoding of its own.
struct RawLine<'a> {
    number: usize,
    bytes: &'a [u8],
}

struct Header<'a>(Vec<RawLine<'a>>);

pub(super) fn read(file: &[u8]) -> Result<Recording, ReadError> {
    let file = match encoding_rs::Encoding::for_bom(file) {
        Some((encoding, _)) => Cow::Owned(encoding.decode(file).0.into_owned().into_bytes()),
        None => Cow::Borrowed(file),
    };
    let line_end = if file.contains(&b'\n') { b'\n' } else { b'\r' };
    let numbered = (1..).zip(file.split(|&byte| byte == line_end));
    let mut lines = numbered
        .map(|(number, line)| RawLine { number, bytes: line.trim_ascii() })
        .filter(|line| !line.bytes.is_empty());
    let header = Header(lines.by_ref().take_while(|line| line.value_of("Board").is_none()).collect());

    let (columns, rows) = (header.number("Width")?, header.number("Height")?);
    let size = Size::new(columns, rows, header.number_or("Mines", 0)?)?;
    if CHEATS.into_iter().any(|cheat| header.has_value(cheat, "on"))
        || header.number("Lives").is_ok_and(|lives| lives > 1)
    {
        return Err(ReadError::Rules);
    }
    let mut mines = Vec::new();
    for row in 0..size.rows() {
        let line = lines.next().ok_or(ReadError::Cut)?;
        let symbols: Vec<u8> = line.bytes.iter().copied().filter(|symbol| !symbol.is_ascii_whitespace()).collect();
        if symbols.len() != usize::from(size.columns()) || symbols.iter().any(|symbol| !b"*0".contains(symbol)) {
            return Err(ReadError::Line(line.number));
        }
        mines
            .extend((0..).zip(symbols).filter(|&(_, symbol)| symbol == b'*').map(|(column, _)| Cell::new(column, row)));
    }
    let inputs = lines.filter_map(|line| line.input().transpose()).collect::<Result<_, _>>()?;
    // LlamaSweeper leaves the count of mines out.
    let size = Size::new(columns, rows, header.number_or("Mines", mines.len() as u32)?)?;
    let cell_size = header.number_or("SquareSize", 16)?;
    Ok(Recording {
        cell_size: i32::try_from(cell_size).ok().filter(|&side| side > 0).ok_or(ReadError::CellSize)?,
        question_marks: header.has_value("Marks", "on") || header.has_value("QuestionMarks", "on"),
        number_click: if header.has_value("SuperClick", "on") { NumberClick::Single } else { NumberClick::Never },
        started: header.value("Timestamp").and_then(StartTime::parse),
        player: header.value("Player").unwrap_or_default().to_vec(),
        program: header.first_program(),
        standing: header.standing(),
        notes: Notes::read(header.0.iter().map(|line| line.bytes))?,
        ..Recording::new(Layout::new(size, mines)?, inputs)
    })
}

impl Header<'_> {
    fn value(&self, key: &str) -> Option<&[u8]> {
        self.0.iter().find_map(|line| line.value_of(key)).filter(|value| !value.is_empty())
    }

    /// `ConvertedFrom` is a key of our own.
    fn first_program(&self) -> Vec<u8> {
        let writer = || ["Program", "Version"].map(|key| self.value(key).unwrap_or_default()).join(&b' ');
        self.value("ConvertedFrom").map(<[u8]>::to_vec).or(self.value("Program").map(|_| writer())).unwrap_or_default()
    }

    fn standing(&self) -> Standing {
        let [mode, guesses] = ["Mode", "Guesses"].map(|key| self.value(key).map(String::from_utf8_lossy));
        // Some tools tell a game without guessing only by the name of its level.
        let is_no_guess = NO_GUESS_LEVELS.into_iter().any(|level| self.has_value("Level", level));
        let by_level = if is_no_guess { Standing::NoGuess } else { Standing::Standard };
        mode.map_or(by_level, |mode| Standing::from_words(&mode, guesses.as_deref()).max(by_level))
    }

    fn has_value(&self, key: &str, word: &str) -> bool {
        self.value(key).is_some_and(|value| value.eq_ignore_ascii_case(word.as_bytes()))
    }

    fn number_or(&self, key: &'static str, if_absent: u32) -> Result<u32, ReadError> {
        self.value(key).map_or(Ok(if_absent), |_| self.number(key))
    }

    fn number(&self, key: &'static str) -> Result<u32, ReadError> {
        self.value(key).and_then(|value| str::from_utf8(value).ok()?.parse().ok()).ok_or(ReadError::Header(key))
    }
}

impl RawLine<'_> {
    fn value_of(&self, key: &str) -> Option<&[u8]> {
        let (name, value) = self.bytes.split_at(self.bytes.iter().position(|&byte| byte == b':')?);
        name.trim_ascii().eq_ignore_ascii_case(key.as_bytes()).then(|| value[1..].trim_ascii())
    }

    /// Parses a mouse event. Returns `None` for the lines that tell what the board did.
    fn input(&self) -> Result<Option<Input>, ReadError> {
        let text = String::from_utf8_lossy(self.bytes).to_ascii_lowercase();
        let mut words = text.split_whitespace();
        let (Some(time), Some(word)) = (words.next(), words.next()) else { return Ok(None) };
        let mut named = RAWVF_NAMES
            .into_iter()
            .zip(NUMBERED_KINDS)
            .chain([("sc", InputKind::ShiftPress), ("mt", InputKind::ToggleMarks)]);
        let Some((_, kind)) = named.find(|&(name, _)| name == word) else { return Ok(None) };
        let place = || {
            let mut numbers = text.split_once('(')?.1.split_once(')')?.0.split_whitespace().map(str::parse);
            Some(Point::new(numbers.next()?.ok()?, numbers.next()?.ok()?))
        };
        let input = millis(time).zip(place()).map(|(time, at)| Input { time, kind, at });
        input.map(Some).ok_or(ReadError::Line(self.number))
    }
}

/// Parses seconds into milliseconds. It works on the digits, because a float could be off by a millisecond.
fn millis(seconds: &str) -> Option<i64> {
    let (sign, digits) = seconds.strip_prefix('-').map_or((1, seconds), |digits| (-1, digits));
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let thousandths: u16 = format!("{fraction:0<3.3}").parse().ok()?;
    Some(sign * (i64::from(whole.parse::<u32>().ok()?) * 1000 + i64::from(thousandths)))
}
