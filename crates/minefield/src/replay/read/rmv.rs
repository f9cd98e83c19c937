//! Reads Viennasweeper's files, versions 1 and 2, which have a table of lengths and then the sections.

use super::{
    bytes::{ByteReader, MineOrder},
    error::ReadError,
    evf::standing,
};
use crate::{
    Point,
    replay::{
        StartTime,
        recording::{Button, Input, InputKind, NUMBERED_KINDS, Recording},
    },
};

/// The board's corner in the window. Version 1 measures positions from the window's corner.
const BOARD_IN_WINDOW: Point = Point::new(12, 56);

pub(super) fn read(file: &[u8]) -> Result<Recording, ReadError> {
    let mut bytes = ByteReader(file);
    if bytes.take(4)? != b"*rmv" {
        return Err(ReadError::Misnamed);
    }
    let version = bytes.u16()?;
    // The file's own length is skipped, since version 2 gets it wrong.
    let (skipped, sections) = match version {
        1 => (4, [true, true, true, true, true, true, false]),
        2 => (6, [false, true, true, true, true, true, true]),
        other => return Err(ReadError::Version(other)),
    };
    bytes.take(skipped)?;
    let mut lengths = [0; 7];
    for (length, _) in lengths.iter_mut().zip(sections).filter(|&(_, is_present)| is_present) {
        *length = bytes.u16()?.into();
    }
    let (events_length, _checksum_length) = (bytes.u32()?, bytes.u16()?);
    let [_result, program, player, board, flags, properties, _extensions] =
        lengths.map(|length| bytes.take(length).map(ByteReader));
    let (mut player, mut board, mut flags, properties) = (player?, board?, flags?, properties?.0);
    let events = ByteReader(bytes.take(events_length as usize)?);

    let started = StartTime::utc(1000 * i64::from(board.u32()?));
    let layout = board.board(MineOrder::ColumnRowFromZero)?;
    let property = |index: usize| properties.get(index).copied().ok_or(ReadError::Cut);
    let cell_size = if version == 1 { Point::PER_CELL } else { property(6)?.into() };
    if cell_size == 0 {
        return Err(ReadError::CellSize);
    }
    let mut inputs = Vec::new();
    for _ in 0..if flags.0.is_empty() { 0 } else { flags.u16()? } {
        let [x, y] = flags.array()?.map(|line| i32::from(line) * cell_size);
        inputs.push(Input { time: 0, kind: InputKind::EarlyFlag, at: Point::new(x, y) });
    }
    let played = read_inputs(events, version)?;
    // The first press is not recorded.
    inputs.extend(played.first().map(|&first| Input { kind: InputKind::Press(Button::Left), ..first }));
    inputs.extend(played);
    Ok(Recording {
        cell_size,
        started,
        program: without_copyright(program?.0).to_vec(),
        question_marks: property(0)? != 0,
        player: if player.u16()? > 0 { player.str8()?.to_vec() } else { Vec::new() },
        standing: standing(property(2)?.into())?,
        ..Recording::new(layout, inputs)
    })
}

fn without_copyright(program: &[u8]) -> &[u8] {
    let is_notice = |&start: &usize| [&b"Copyright"[..], b"(c)"].iter().any(|word| program[start..].starts_with(word));
    &program[..(0..program.len()).find(is_notice).unwrap_or(program.len())]
}

fn read_inputs(mut bytes: ByteReader, version: u16) -> Result<Vec<Input>, ReadError> {
    let origin = if version == 1 { BOARD_IN_WINDOW } else { Point::new(0, 0) };
    let mut inputs: Vec<Input> = Vec::new();
    loop {
        match (bytes.u8()?, inputs.last().copied()) {
            (code @ 1..=7, _) => {
                let (time, _buttons) = (bytes.u24()?.into(), bytes.u8()?);
                let at = Point::new(i32::from(bytes.i16()?) - origin.x, i32::from(bytes.i16()?) - origin.y);
                inputs.push(Input { time, kind: NUMBERED_KINDS[usize::from(code) - 1], at });
            }
            (28, Some(last)) if version == 2 => {
                let (delay, step) = (bytes.u8()?, bytes.u8()?.cast_signed());
                let at = Point::new(last.at.x + i32::from(step >> 4), last.at.y + i32::from(step << 4 >> 4));
                inputs.push(Input { time: last.time + i64::from(delay), kind: InputKind::Move, at });
            }
            // These codes are a change of the clock and changes to a cell's look. Both are skipped.
            (0, _) if version == 1 => _ = bytes.u32()?,
            (9..=14 | 18..=27, _) => _ = bytes.u16()?,
            (15..=17, _) => return Ok(inputs),
            (other, _) => return Err(ReadError::Event(other)),
        }
    }
}
