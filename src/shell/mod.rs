//! What surrounds the games.

mod data;
mod header;
mod home;
mod keeping;
mod set_aside;
mod storage_notices;
mod text;
mod without_files;

pub use data::DataPage;
pub use header::Header;
pub use home::Home;
pub use storage_notices::StorageNotices;
