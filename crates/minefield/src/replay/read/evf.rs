//! Reads Metasweeper's files, versions 0 to 4. Their bit for question marks is unreliable, so they are played without.

use super::{bytes::ByteReader, error::ReadError};
use crate::{
    Layout, Point, Size,
    replay::{
        StartTime,
        evf_flags::{CONVERTED, FAIR, WON},
        notes::Notes,
        recording::{Button, Input, InputKind, NUMBERED_KINDS, Recording},
        standing::Standing,
    },
};

pub(super) fn read(file: &[u8]) -> Result<Recording, ReadError> {
    let mut bytes = ByteReader(file);
    let version = bytes.u8()?;
    if version > 4 {
        return Err(ReadError::Misnamed);
    }
    let summary = bytes.u8()?;
    let _settings = bytes.take((version >= 3).into())?;
    let [rows, columns] = bytes.array()?;
    let size = Size::new(columns.into(), rows.into(), bytes.u16()?.into())?;
    let cell_size = Some(bytes.u8()?.into()).filter(|&side| side > 0).ok_or(ReadError::CellSize)?;
    let was_aided = summary & (WON | FAIR) == WON;
    let standing = match standing(bytes.u16()?)? {
        Standing::Known => Standing::Known,
        _ if was_aided => Standing::Aided,
        other => other,
    };
    let EvfHeader { program, player, started } =
        if version == 4 { read_header(&mut bytes, summary) } else { read_old_header(&mut bytes, version) }?;
    let bitmap = bytes.take(size.area().div_ceil(8))?;
    let layout =
        Layout::new(size, size.cells().filter(|&cell| bitmap[size.index(cell) / 8] << (size.index(cell) % 8) >= 0x80))?;
    let metrics = if version == 4 { bytes.u16()? } else { 0 };
    let notes = Notes::read((0..metrics).map(|_| bytes.cstr()).collect::<Result<Vec<_>, _>>()?)?;
    let inputs = if version == 4 { read_differences(bytes) } else { read_whole_events(bytes) }?;
    Ok(Recording { cell_size, program, player, standing, started, notes, ..Recording::new(layout, inputs) })
}

/// What is needed of the fields between the mode and the mines.
struct EvfHeader {
    program: Vec<u8>,
    player: Vec<u8>,
    started: Option<StartTime>,
}

fn read_header(bytes: &mut ByteReader, summary: u8) -> Result<EvfHeader, ReadError> {
    let _figures_and_country = bytes.take(8)?;
    let started = StartTime::utc(i64::from_be_bytes(bytes.array()?) / 1000);
    let _ended = bytes.take(8)?;
    let program = bytes.cstr()?.to_vec();
    skip_texts(bytes, if summary & CONVERTED == 0 { 0 } else { 2 })?;
    let player = bytes.cstr()?.to_vec();
    skip_texts(bytes, 2)?;
    let _device = bytes.str16()?;
    Ok(EvfHeader { program, player, started })
}

fn read_old_header(bytes: &mut ByteReader, version: u8) -> Result<EvfHeader, ReadError> {
    let _figures = bytes.take(5)?;
    let program = bytes.cstr()?.to_vec();
    let player = bytes.cstr()?.to_vec();
    skip_texts(bytes, 2)?;
    let started = StartTime::parse(bytes.cstr()?);
    skip_texts(bytes, if version < 2 { 2 } else { 3 })?;
    Ok(EvfHeader { program, player, started })
}

/// Converts the number of a game mode, which EVF and RMV share.
pub(super) fn standing(mode: u16) -> Result<Standing, ReadError> {
    // These modes chord or flag recursively.
    if (11..=16).contains(&mode) { Err(ReadError::Rules) } else { Ok(Standing::from_number(mode)) }
}

fn skip_texts(bytes: &mut ByteReader, count: u16) -> Result<(), ReadError> {
    (0..count).try_for_each(|_| bytes.cstr().map(drop))
}

fn kind(code: u8) -> Result<InputKind, ReadError> {
    Ok(match code {
        1..=7 => NUMBERED_KINDS[usize::from(code) - 1],
        8 => InputKind::EarlyFlag,
        9 => InputKind::PressOther,
        10 => InputKind::Toggle(Button::Left),
        11 => InputKind::Toggle(Button::Right),
        12 => InputKind::Toggle(Button::Middle),
        other => return Err(ReadError::Event(other)),
    })
}

fn read_whole_events(mut bytes: ByteReader) -> Result<Vec<Input>, ReadError> {
    let mut inputs = Vec::new();
    while let code @ 1..=254 = bytes.u8()? {
        let (kind, time) = (kind(code)?, bytes.u24()?.into());
        inputs.push(Input { time, kind, at: Point::new(bytes.u16()?.into(), bytes.u16()?.into()) });
    }
    Ok(inputs)
}

fn read_differences(mut bytes: ByteReader) -> Result<Vec<Input>, ReadError> {
    let (mut inputs, mut time, mut at) = (Vec::new(), 0, Point::new(0, 0));
    while let code @ 1.. = bytes.u8()? {
        time += if code == 255 { i64::from(bytes.u16()?) } else { bytes.u8()?.into() };
        match code {
            // These codes are a wait, the game's state, a cell's look, and a metric as a number or a text. All are
            // skipped.
            255 | 81..=83 | 99 => {}
            100..=121 => _ = bytes.take(2)?,
            200 => _ = bytes.take(10)?,
            201 => _ = (bytes.take(2)?, bytes.cstr()?),
            _ => {
                let kind = kind(code)?;
                at = Point::new(at.x.saturating_add(bytes.i16()?.into()), at.y.saturating_add(bytes.i16()?.into()));
                inputs.push(Input { time, kind, at });
            }
        }
    }
    Ok(inputs)
}
