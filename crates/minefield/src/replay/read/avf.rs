//! Reads Minesweeper Arbiter's files. Their parts lie between stretches of check data, and are found by searching.

use super::{
    bytes::{ByteReader, MineOrder},
    error::ReadError,
};
use crate::{
    Point, Size,
    replay::{
        StartTime,
        recording::{Button::*, Input, InputKind, Recording},
    },
};

const MARKS_ON: u8 = 17;
const MARKS_OFF: u8 = 127;

pub(super) fn read(file: &[u8]) -> Result<Recording, ReadError> {
    let mut bytes = ByteReader(file);
    let [version, _, _, _, _, level] = bytes.array()?;
    let size = match level {
        3 => Size::RANKED_BEGINNER,
        4 => Size::INTERMEDIATE,
        5 => Size::EXPERT,
        6 => Size::new(u32::from(bytes.u8()?) + 1, u32::from(bytes.u8()?) + 1, bytes.u16()?.into())?,
        _ => return Err(ReadError::Misnamed),
    };
    let layout = bytes.mines(size, MineOrder::RowColumnFromOne)?;

    // Next comes the setting of question marks, and then a stamp in brackets that starts with the level.
    skip_to(&mut bytes, |rest| match *rest {
        [MARKS_ON | MARKS_OFF, length, b'[', digit, b'|', ..] => {
            digit == b'0' + level - 3 && rest.get(1 + usize::from(length)) == Some(&b']')
        }
        _ => false,
    })?;
    let question_marks = bytes.u8()? == MARKS_ON;
    let started = bytes.str8()?.split(|&byte| byte == b'|').find_map(StartTime::parse);
    skip_to(&mut bytes, |rest| matches!(*rest, [code, 0 | 1, 1, ..] if kind(code).is_some()))?;
    let mut inputs = read_inputs(&mut bytes)?;

    skip_to(&mut bytes, |rest| rest.starts_with(b"cs="))?;
    bytes.take(3)?;
    // FreeSweeper keeps each event's milliseconds here.
    if version == 0 {
        for input in &mut inputs {
            input.time += i64::from(bytes.u8()? & 0xF);
        }
    }
    bytes.take(17)?;
    let player = bytes.0.rsplit(|&byte| byte == b'\r').nth(1).unwrap_or_default().to_vec();
    let program = if version == 0 { "FreeSweeper".into() } else { format!("Minesweeper Arbiter 0.{version}").into() };
    Ok(Recording { question_marks, player, program, started, ..Recording::new(layout, inputs) })
}

fn skip_to(bytes: &mut ByteReader, is_there: impl Fn(&[u8]) -> bool) -> Result<(), ReadError> {
    let distance = (0..bytes.0.len()).find(|&start| is_there(&bytes.0[start..])).ok_or(ReadError::Cut)?;
    bytes.take(distance).map(drop)
}

fn read_inputs(bytes: &mut ByteReader) -> Result<Vec<Input>, ReadError> {
    let mut inputs = Vec::new();
    loop {
        let mut ahead = *bytes;
        let [code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] = ahead.array()?;
        let number = |high, low| i32::from(u16::from_be_bytes([high, low]));
        let seconds = i64::from(number(seconds_high, seconds_low));
        if seconds == 0 {
            return Ok(inputs);
        }
        *bytes = ahead;
        inputs.push(Input {
            time: (seconds - 1) * 1000 + i64::from(hundredths) * 10,
            kind: kind(code).ok_or(ReadError::Event(code))?,
            at: Point::new(number(x_high, x_low), number(y_high, y_low)),
        });
    }
}

fn kind(code: u8) -> Option<InputKind> {
    Some(match code {
        1 => InputKind::Move,
        3 => InputKind::Press(Left),
        5 | 21 => InputKind::Release(Left),
        9 => InputKind::Press(Right),
        17 | 145 => InputKind::Release(Right),
        33 => InputKind::Press(Middle),
        65 | 193 => InputKind::Release(Middle),
        11 => InputKind::ShiftPress,
        _ => return None,
    })
}
