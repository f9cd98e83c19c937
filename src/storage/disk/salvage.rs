//! Finds the replays in a damaged store without the database's help, by looking at each page of the file.
//!
//! In `redb`'s file format 3, a leaf starts on a page boundary with the byte 1, a spare byte, and a 16-bit count of its
//! pairs. The 32-bit offsets at which its keys and then its values end come next, followed by the keys and the values.
//! All numbers are little-endian. A replay never changes, so a leaf that the database has since freed is as good as any.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    path::Path,
};

use super::replay_store::{BATCH_LENGTH, decode_replay};
use crate::storage::replays::{KEY_PREFIX, StoredReplay};

const PAGE_LENGTH: usize = 4096;
const LEAF: u8 = 1;
/// No replay comes near this, so a leaf that claims to be longer is damaged.
const MAX_LEAF_LENGTH: usize = 256 << 20;

pub(super) struct Salvage {
    file: File,
    file_length: u64,
    position: u64,
}

impl Salvage {
    pub(super) fn open(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        Ok(Self { file_length: file.metadata()?.len(), file, position: 0 })
    }

    pub(super) fn progress(&self) -> f32 {
        self.position as f32 / self.file_length.max(1) as f32
    }

    /// Returns `None` at the end of the file.
    pub(super) fn next_batch(&mut self) -> Option<Vec<StoredReplay>> {
        let end = self.file_length.min(self.position + BATCH_LENGTH as u64);
        let starts = (self.position < end).then_some(self.position..end)?.step_by(PAGE_LENGTH);
        self.position = end;
        Some(starts.filter_map(|start| self.read_leaf(start)).flatten().collect())
    }

    /// Returns the intact replays of the leaf that starts here, or `None` if there is no such leaf.
    fn read_leaf(&self, start: u64) -> Option<Vec<StoredReplay>> {
        let page = self.read(start, PAGE_LENGTH);
        let &[LEAF, _, low, high] = page.first_chunk()? else { return None };
        let count = usize::from(u16::from_le_bytes([low, high]));
        let first_key = 4 + 8 * count;
        page.get(first_key..)?.strip_prefix(KEY_PREFIX.as_bytes())?;
        let ends = page[4..first_key].as_chunks().0.iter().map(|&end| u32::from_le_bytes(end) as usize);
        let bounds: Vec<usize> = [first_key].into_iter().chain(ends).collect();
        let leaf = self.read(start, bounds[2 * count].min(MAX_LEAF_LENGTH));
        let field = |number: usize| leaf.get(bounds[number]..bounds[number + 1]);
        let replay = |pair| decode_replay(str::from_utf8(field(pair)?).ok()?, field(count + pair)?);
        Some((0..count).filter_map(replay).collect())
    }

    /// Returns fewer bytes if the file ends, or if the disk cannot read a sector.
    fn read(&self, start: u64, length: usize) -> Vec<u8> {
        let (mut file, mut bytes) = (&self.file, Vec::with_capacity(PAGE_LENGTH));
        file.seek(SeekFrom::Start(start)).and_then(|_| file.take(length as u64).read_to_end(&mut bytes)).ok();
        bytes
    }
}
