//! Reads big-endian fields, and checks each against what is left of the file.

use super::error::ReadError;
use crate::{Cell, Layout, Size};

#[derive(Clone, Copy)]
pub(super) struct ByteReader<'a>(pub &'a [u8]);

/// How a format lists its mines.
#[derive(Clone, Copy)]
pub(super) enum MineOrder {
    ColumnRowFromZero,
    ColumnRowFromOne,
    RowColumnFromOne,
}

impl<'a> ByteReader<'a> {
    pub(super) fn take(&mut self, length: usize) -> Result<&'a [u8], ReadError> {
        self.0.split_off(..length).ok_or(ReadError::Cut)
    }

    pub(super) fn array<const N: usize>(&mut self) -> Result<[u8; N], ReadError> {
        self.take(N)?.try_into().map_err(|_| ReadError::Cut)
    }

    pub(super) fn u8(&mut self) -> Result<u8, ReadError> {
        self.array().map(u8::from_be_bytes)
    }

    pub(super) fn u16(&mut self) -> Result<u16, ReadError> {
        self.array().map(u16::from_be_bytes)
    }

    pub(super) fn i16(&mut self) -> Result<i16, ReadError> {
        self.array().map(i16::from_be_bytes)
    }

    pub(super) fn u24(&mut self) -> Result<u32, ReadError> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub(super) fn u32(&mut self) -> Result<u32, ReadError> {
        self.array().map(u32::from_be_bytes)
    }

    /// Reads a length in one byte, and then that many bytes.
    pub(super) fn str8(&mut self) -> Result<&'a [u8], ReadError> {
        let length = self.u8()?;
        self.take(length.into())
    }

    /// Reads a length in two bytes, and then that many bytes.
    pub(super) fn str16(&mut self) -> Result<&'a [u8], ReadError> {
        let length = self.u16()?;
        self.take(length.into())
    }

    /// Reads the bytes up to a zero, and skips the zero.
    pub(super) fn cstr(&mut self) -> Result<&'a [u8], ReadError> {
        let length = self.0.iter().position(|&byte| byte == 0).ok_or(ReadError::Cut)?;
        Ok(&self.take(length + 1)?[..length])
    }

    pub(super) fn mines(&mut self, size: Size, order: MineOrder) -> Result<Layout, ReadError> {
        let from_one = |line: u8| u16::from(line).wrapping_sub(1);
        let cells = self.take(2 * size.mines() as usize)?.chunks_exact(2).map(|pair| match order {
            MineOrder::ColumnRowFromZero => Cell::new(pair[0].into(), pair[1].into()),
            MineOrder::ColumnRowFromOne => Cell::new(from_one(pair[0]), from_one(pair[1])),
            MineOrder::RowColumnFromOne => Cell::new(from_one(pair[1]), from_one(pair[0])),
        });
        Ok(Layout::new(size, cells)?)
    }

    /// Reads the columns, the rows, the number of mines, and then the mines.
    pub(super) fn board(&mut self, order: MineOrder) -> Result<Layout, ReadError> {
        let size = Size::new(self.u8()?.into(), self.u8()?.into(), self.u16()?.into())?;
        self.mines(size, order)
    }
}
