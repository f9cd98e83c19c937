//! Reads Minesweeper Clone's files, which hold snapshots of the mouse instead of events.

use jiff::civil::DateTime;

use super::{
    bytes::{ByteReader, MineOrder},
    error::ReadError,
};
use crate::{
    Point,
    replay::{
        StartTime,
        recording::{Button, Input, InputKind, Recording},
        standing::Standing,
    },
};

#[derive(Clone, Copy)]
struct Snapshot {
    time: i64,
    /// Whether each button is down, indexed by [`Button`].
    down: [bool; 3],
    at: Point,
}

#[derive(Clone, Copy, PartialEq)]
enum Edition {
    Beta097,
    /// The releases of 2006 and 2007.
    Release,
}

pub(super) fn read(file: &[u8]) -> Result<Recording, ReadError> {
    let body = |offset: usize| file.get(offset..).map(ByteReader).ok_or(ReadError::Cut);
    let recording = match (file.first_chunk(), file.get(27)) {
        (Some([0x11, 0x4D]), Some(b'5')) => read_shuffled(body(74)?, Edition::Beta097),
        (Some([0x11, 0x4D]), Some(b'6' | b'7')) => read_shuffled(body(71)?, Edition::Release),
        (Some([0x11, 0x4D]), Some(b'8')) => read_shuffled(body(74)?, Edition::Beta097)
            .map(|game| Recording { standing: game.standing.max(Standing::Known), ..game }),
        (Some([0, 0]), _) => read_shuffled(body(7)?, Edition::Beta097),
        _ => read_oldest(file),
    };
    let version = match (file.first_chunk(), file.get(27)) {
        (Some([0x11, 0x4D]), Some(b'5')) => " 0.97",
        (Some([0x11, 0x4D]), Some(b'6')) => " 2006",
        (Some([0x11, 0x4D]), Some(b'7')) => " 2007",
        _ => "",
    };
    Ok(Recording { program: format!("Minesweeper Clone{version}").into(), ..recording? })
}

fn read_shuffled(mut bytes: ByteReader, edition: Edition) -> Result<Recording, ReadError> {
    let ([month, day], year) = (bytes.array()?.map(u8::cast_signed), bytes.i16()?);
    let [hour, minute, second, _level] = bytes.array()?.map(u8::cast_signed);
    let started = DateTime::new(year, month, day, hour, minute, second, 0).ok().and_then(StartTime::local);
    let standing = match bytes.u8()? {
        1 => Standing::Standard,
        2 => Standing::Density,
        3 => Standing::Known,
        _ => Standing::Aided,
    };
    let _time_and_figures = bytes.take(if edition == Edition::Beta097 { 13 } else { 3 })?;
    let question_marks = bytes.u8()? != 0;
    let layout = bytes.board(MineOrder::ColumnRowFromOne)?;
    let player = bytes.str8()?.to_vec();
    let width = if edition == Edition::Beta097 { 5 } else { 6 };
    let order = bit_order(bytes.u16()?, width);
    let count = bytes.u24()? as usize;
    let snapshots = bytes.take(count * width)?.chunks_exact(width).map(|stored| {
        let plain = order.iter().rev().fold(0, |plain, bit| plain << 1 | i64::from(stored[bit / 8] >> (bit % 8) & 1));
        let field = |first: u32, length: u32| plain >> first & ((1 << length) - 1);
        let (x, y, time) = match edition {
            Edition::Beta097 => (field(12, 9), field(3, 9), field(28, 10) * 1000 + field(21, 7) * 10),
            Edition::Release => (field(14, 11) - 32, field(3, 11) - 32, field(25, 22)),
        };
        Snapshot { time, down: [2, 0, 1].map(|bit| field(bit, 1) == 1), at: Point::new(x as i32, y as i32) }
    });
    Ok(Recording { question_marks, player, standing, started, ..Recording::new(layout, inputs(snapshots)) })
}

/// Returns, for each bit of a snapshot, the stored bit that holds it. The key gives each bit a digit to be sorted by.
fn bit_order(key: u16, width: usize) -> Vec<usize> {
    let (a, b) = (f64::from(key).sqrt(), (f64::from(key) + 1000.0).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let key_values = [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let eight_digits =
        |value: &f64| format!("{:08}", (value.abs() * 1e8).round() as u32).into_bytes().into_iter().take(8);
    let digits: Vec<u8> = key_values[..width].iter().flat_map(eight_digits).collect();
    let mut order: Vec<usize> = (0..digits.len()).collect();
    order.sort_by_key(|&place| digits[place]);
    order
}

/// Reads versions 0.96 and older. They have no count of snapshots, so the file is read from both ends.
fn read_oldest(file: &[u8]) -> Result<Recording, ReadError> {
    const NAME: usize = 100;
    let from_end = |distance: usize| file.len().checked_sub(distance).map(|start| &file[start..]).ok_or(ReadError::Cut);
    let has_long_checksum = from_end(22).is_ok_and(|end| !end[0].is_ascii_digit() && !end[21].is_ascii_digit());
    let tail_length = match from_end(13)? {
        _ if has_long_checksum => 3 + NAME + 22,
        [b' ', b' ', b' ', ..] => 3 + NAME + 10,
        _ => 3 + 10,
    };
    let mut tail = ByteReader(from_end(tail_length)?);
    let mut bytes = ByteReader(&file[..file.len() - tail_length]);
    let layout = bytes.board(MineOrder::ColumnRowFromZero)?;
    let question_marks = bytes.u8()? != 0;
    let time =
        |bytes: &mut ByteReader| Ok::<_, ReadError>(i64::from(bytes.u16()?) * 1000 + i64::from(bytes.u8()?) * 10);
    let end = time(&mut tail)?;

    let mut snapshots: Vec<Snapshot> = Vec::new();
    for mut stored in bytes.0.chunks_exact(8).map(ByteReader) {
        let (time, buttons) = (time(&mut stored)?, stored.u8()?);
        if time > end || snapshots.last().is_some_and(|last| time < last.time) {
            break;
        }
        let at = Point::new(stored.u16()?.into(), stored.u16()?.into());
        snapshots.push(Snapshot { time, down: [1, 4, 2].map(|bit| buttons & bit != 0), at });
    }
    // The format has no signature, so a lack of snapshots is the only sign that the file is something else.
    let last = *snapshots.last().ok_or(ReadError::Misnamed)?;
    snapshots.push(Snapshot { down: [false; 3], ..last });
    let player = tail.take(NAME).unwrap_or_default().to_vec();
    Ok(Recording { question_marks, player, ..Recording::new(layout, inputs(snapshots)) })
}

fn inputs(snapshots: impl IntoIterator<Item = Snapshot>) -> Vec<Input> {
    let mut inputs = Vec::new();
    let mut last: Option<Snapshot> = None;
    for now in snapshots {
        let before = last.replace(now).unwrap_or(Snapshot { down: [false; 3], ..now });
        let went = |down: bool| {
            let has_gone =
                move |&button: &Button| now.down[button as usize] == down && before.down[button as usize] != down;
            [Button::Left, Button::Right, Button::Middle].into_iter().filter(has_gone)
        };
        let moved = (before.at != now.at).then_some(InputKind::Move);
        let kinds =
            moved.into_iter().chain(went(true).map(InputKind::Press)).chain(went(false).map(InputKind::Release));
        inputs.extend(kinds.map(|kind| Input { time: now.time, kind, at: now.at }));
    }
    inputs
}
