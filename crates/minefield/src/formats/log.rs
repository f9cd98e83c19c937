//! Our own compact form of a game's log. What it has written must stay readable, so codes are only ever added.
//!
//! Every number is a LEB128 varint. An entry is its code, the time since the last, and the event's own numbers.

use crate::{Cell, Entry, Event, FirstClick, Layout, Move, NumberClick, Point, Pointer, Rules, Size};

/// Codes 0 to 7.
const POINTERS: [Pointer; 8] = [
    Pointer::Move,
    Pointer::LeftPress,
    Pointer::ShiftLeftPress,
    Pointer::LeftRelease,
    Pointer::RightPress,
    Pointer::RightRelease,
    Pointer::MiddlePress,
    Pointer::MiddleRelease,
];
/// Codes 8 to 13.
const PLAIN: [Event; 6] = [Event::Cancel, Event::Undo, Event::Aid, Event::NoLayout, Event::Pause, Event::Resume];
const MOVE: u64 = 14;
const MOVES: u64 = 15;
const START_AT: u64 = 16;
const MINES_LAID: u64 = 17;
const RULES: u64 = 18;

const MOVE_KINDS: [fn(Cell) -> Move; 4] = [Move::Open, Move::Mark, Move::Question, Move::Chord];
const NUMBER_CLICKS: [NumberClick; 3] = [NumberClick::Single, NumberClick::Double, NumberClick::Never];

/// Writes the log of a game of this size.
pub fn write(size: Size, log: &[Entry]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let (mut time, mut pointer) = (0, Point::new(0, 0));
    for entry in log {
        let (code, numbers) = match &entry.event {
            Event::Pointer(kind, to) => {
                let from = std::mem::replace(&mut pointer, *to);
                (place_in(&POINTERS, kind), vec![zigzag(to.x.wrapping_sub(from.x)), zigzag(to.y.wrapping_sub(from.y))])
            }
            Event::Move(step) => (MOVE, move_numbers(*step).to_vec()),
            Event::Moves(steps) => {
                (MOVES, [steps.len() as u64].into_iter().chain(steps.iter().copied().flat_map(move_numbers)).collect())
            }
            Event::StartAt(cell) => (START_AT, vec![cell.column.into(), cell.row.into()]),
            // Each mine is the count of safe cells since the last.
            Event::MinesLaid(layout) => {
                let mut next = 0;
                let gap = |mine| (size.index(mine) - std::mem::replace(&mut next, size.index(mine) + 1)) as u64;
                (MINES_LAID, layout.mines().map(gap).collect())
            }
            Event::Rules(rules) => {
                let switches = [rules.first_click == FirstClick::Safe, rules.question_marks, rules.loose_chords];
                (
                    RULES,
                    switches
                        .map(u64::from)
                        .into_iter()
                        .chain([place_in(&NUMBER_CLICKS, &rules.number_click)])
                        .collect(),
                )
            }
            plain => (POINTERS.len() as u64 + place_in(&PLAIN, plain), Vec::new()),
        };
        let delay = entry.time.wrapping_sub(std::mem::replace(&mut time, entry.time));
        for mut number in [code, delay].into_iter().chain(numbers) {
            while number >= 0x80 {
                bytes.push(number as u8 | 0x80);
                number >>= 7;
            }
            bytes.push(number as u8);
        }
    }
    bytes
}

/// Absent if the bytes are not the log of a game of this size.
pub fn read(size: Size, bytes: &[u8]) -> Option<Vec<Entry>> {
    let mut reader = Reader { bytes, size, pointer: Point::new(0, 0), has_mines: false };
    let (mut log, mut time) = (Vec::new(), 0u64);
    while !reader.bytes.is_empty() {
        let code = reader.number()?;
        time = time.wrapping_add(reader.number()?);
        log.push(Entry::new(time, reader.event(code)?));
    }
    Some(log)
}

fn place_in<T: PartialEq>(table: &[T], item: &T) -> u64 {
    table.iter().position(|other| other == item).expect("the tables are complete") as u64
}

fn zigzag(number: i32) -> u64 {
    (number << 1 ^ number >> 31).cast_unsigned().into()
}

fn move_numbers(step: Move) -> [u64; 3] {
    let cell = step.cell();
    [place_in(&MOVE_KINDS.map(|kind| kind(cell)), &step), cell.column.into(), cell.row.into()]
}

struct Reader<'a> {
    bytes: &'a [u8],
    size: Size,
    pointer: Point,
    has_mines: bool,
}

impl Reader<'_> {
    fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        let length = 1 + self.bytes.iter().take(10).position(|&byte| byte < 0x80)?;
        self.bytes
            .split_off(..length)?
            .iter()
            .rev()
            .fold(0, |high, &low| high << 7 | u64::from(low & 0x7F))
            .try_into()
            .ok()
    }

    fn signed(&mut self) -> Option<i32> {
        self.number().map(|number: u32| (number >> 1).cast_signed() ^ -(number & 1).cast_signed())
    }

    fn switch(&mut self) -> Option<bool> {
        self.number::<u8>()?.try_into().ok()
    }

    fn cell(&mut self) -> Option<Cell> {
        Some(Cell::new(self.number()?, self.number()?))
    }

    fn step(&mut self) -> Option<Move> {
        Some(MOVE_KINDS.get(self.number::<usize>()?)?(self.cell()?))
    }

    fn event(&mut self, code: u64) -> Option<Event> {
        Some(match code {
            0..8 => {
                self.pointer = Point::new(
                    self.pointer.x.wrapping_add(self.signed()?),
                    self.pointer.y.wrapping_add(self.signed()?),
                );
                Event::Pointer(POINTERS[code as usize], self.pointer)
            }
            8..MOVE => PLAIN[code as usize - POINTERS.len()].clone(),
            MOVE => Event::Move(self.step()?),
            MOVES => Event::Moves((0..self.number::<u32>()?).map(|_| self.step()).collect::<Option<_>>()?),
            START_AT => Event::StartAt(self.cell()?),
            // A game has one layout, and each further one could turn a few bytes into a megabyte.
            MINES_LAID if !self.has_mines => {
                self.has_mines = true;
                let (size, mut cells) = (self.size, self.size.cells());
                let mines = (0..size.mines()).map(|_| cells.nth(self.number()?)).collect::<Option<Vec<_>>>()?;
                Event::MinesLaid(Layout::new(size, mines).ok()?)
            }
            RULES => Event::Rules(Rules {
                first_click: if self.switch()? { FirstClick::Safe } else { FirstClick::Opening },
                question_marks: self.switch()?,
                loose_chords: self.switch()?,
                number_click: *NUMBER_CLICKS.get(self.number::<usize>()?)?,
            }),
            _ => return None,
        })
    }
}
