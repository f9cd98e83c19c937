//! Reads and writes files that may not fit in memory. `web/large-files.js` is the other side.

use std::io::{self, Cursor, Read, Write};

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./large-files.js")]
extern "C" {
    type FileSource;
    #[wasm_bindgen(constructor)]
    fn new(file: &JsValue) -> FileSource;
    #[wasm_bindgen(method, js_name = takePiece)]
    fn take_piece(source: &FileSource) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter)]
    fn failure(source: &FileSource) -> Option<String>;

    #[derive(Clone)]
    pub(super) type Download;
    #[wasm_bindgen(constructor)]
    pub(super) fn new() -> Download;
    #[wasm_bindgen(method)]
    fn add(download: &Download, bytes: &[u8]);
    /// Hands what has been written to the browser.
    #[wasm_bindgen(method)]
    pub(super) fn start(download: &Download, name: &str);
}

/// A browser reads files only between updates, so a read fails with `WouldBlock` until the next piece is there.
pub(super) struct PageFile {
    source: FileSource,
    piece: Cursor<Vec<u8>>,
}

impl PageFile {
    pub(super) fn open(file: &JsValue) -> Self {
        Self { source: FileSource::new(file), piece: Cursor::default() }
    }
}

impl Read for PageFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.piece.position() == self.piece.get_ref().len() as u64 {
            let missing = || self.source.failure().map_or(io::ErrorKind::WouldBlock.into(), io::Error::other);
            self.piece = Cursor::new(self.source.take_piece().ok_or_else(missing)?);
        }
        self.piece.read(buffer)
    }
}

impl Write for Download {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.add(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
