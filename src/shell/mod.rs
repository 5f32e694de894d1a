//! What surrounds the games.

mod data;
mod friends;
mod go_on;
mod home;
mod keeping;
mod records;
mod storage_notices;
mod text;

pub use data::DataPage;

pub use home::Home;
pub use records::RecordsPage;
pub use storage_notices::StorageNotices;
