//! The buckets of saves, in IndexedDB. Each is a list of two texts.

use std::pin::pin;

use asobiba_play::saves::{Batch, Bucket, Growing};
use futures::channel::oneshot;
use futures::future::{self, Either};
use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use idb::builder::{DatabaseBuilder, ObjectStoreBuilder};
use idb::{KeyRange, Query, Transaction, TransactionMode};
use js_sys::{Array, JsString, Promise};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::EventTarget;
use yew::platform::spawn_local;

const NAME: &str = "asobiba-records";
const BUCKETS: &str = "buckets";
/// Safari has been known never to answer, and a frozen page may hold the store.
const OPENING_LIMIT_MS: u32 = 5000;
/// The limit is waited out in steps, so that a page which is busy for long doesn't take that for no answer.
const STEP_MS: u32 = 250;

pub type Buckets = Vec<(String, Bucket)>;

pub struct Database(idb::Database);

fn bucket(stored: &JsValue) -> Bucket {
    let [index, texts]: [JsString; 2] =
        [0, 1].map(|place| stored.unchecked_ref::<Array>().get(place).unchecked_into());
    let size = index.length() + texts.length();
    Bucket::new(|| index.into(), || texts.into(), size as usize)
}

/// Safari freezes a page that is left, and every later page would wait for its transactions.
/// So each is aborted then, for as long as the listener is kept.
pub(super) fn begin(
    database: &idb::Database,
    store: &str,
    mode: TransactionMode,
) -> Result<(Transaction, EventListener), idb::Error> {
    let transaction: web_sys::IdbTransaction = database.transaction(&[store], mode)?.into();
    let same = transaction.clone();
    let listener = EventListener::new(&super::window(), "pagehide", move |_| drop(same.abort()));
    Ok((transaction.into(), listener))
}

/// Awaiting the transaction itself would throw at the second of its requests that fails.
pub(super) async fn is_committed(transaction: Transaction) -> bool {
    let transaction: EventTarget = JsValue::from(transaction).unchecked_into();
    let ended = Promise::new(&mut |complete, abort| {
        for (kind, listener) in [("complete", complete), ("abort", abort)] {
            transaction
                .add_event_listener_with_callback(kind, &listener)
                .ok();
        }
    });
    ended.await.is_ok()
}

impl Database {
    pub async fn open() -> Option<Self> {
        // A request must be heard to its end, however late that is.
        let (opened, opening) = oneshot::channel();
        spawn_local(async { drop(opened.send(Self::once_free().await)) });
        let limit = pin!(async {
            for _ in 0..OPENING_LIMIT_MS / STEP_MS {
                TimeoutFuture::new(STEP_MS).await;
            }
        });
        match future::select(opening, limit).await {
            Either::Left((opened, _)) => opened.ok()?.ok(),
            Either::Right(_) => None,
        }
    }

    async fn once_free() -> Result<Self, idb::Error> {
        let builder = DatabaseBuilder::new(NAME)
            .version(1)
            .add_object_store(ObjectStoreBuilder::new(BUCKETS));
        let database = Self(builder.build().await?);
        let (transaction, _listener) = begin(&database.0, BUCKETS, TransactionMode::ReadOnly)?;
        transaction
            .object_store(BUCKETS)?
            .get(JsValue::from(""))?
            .await?;
        Ok(database)
    }

    pub async fn read(&self, kinds: &[Growing]) -> Result<Buckets, idb::Error> {
        let (transaction, _listener) = begin(&self.0, BUCKETS, TransactionMode::ReadOnly)?;
        let store = transaction.object_store(BUCKETS)?;
        let reads = kinds.iter().map(async |kind| {
            let range = KeyRange::bound(
                &kind.start.into(),
                &format!("{}~", kind.start).into(),
                None,
                None,
            )?;
            let ids = store
                .get_all_keys(Some(Query::KeyRange(range.clone())), None)?
                .into_future();
            let (ids, values) = future::join(
                ids,
                store
                    .get_all(Some(Query::KeyRange(range)), None)?
                    .into_future(),
            )
            .await;
            Ok(ids?.into_iter().zip(values?))
        });
        let found = future::join_all(reads)
            .await
            .into_iter()
            .collect::<Result<Vec<_>, idb::Error>>()?
            .into_iter()
            .flatten();
        Ok(found
            .filter_map(|(id, stored)| Some((id.as_string()?, bucket(&stored))))
            .collect())
    }

    /// All of it or, with `None`, nothing. Returns the buckets as they then are.
    pub async fn write(&self, batch: &Batch) -> Option<Buckets> {
        let (transaction, _listener) = begin(&self.0, BUCKETS, TransactionMode::ReadWrite).ok()?;
        let store = transaction.object_store(BUCKETS).ok()?;
        let reads = batch
            .ids()
            .map(async |id| store.get(JsValue::from(id))?.await);
        let stored = future::join_all(reads)
            .await
            .into_iter()
            .collect::<Result<Vec<_>, _>>()
            .ok()?;
        let mut written = Buckets::new();
        for (id, stored) in batch.ids().zip(stored) {
            let asked = match batch.change(id, stored.as_ref().map(bucket).as_ref()) {
                Some([index, texts]) => {
                    let value = Array::of2(&index.into(), &texts.into());
                    written.push((id.clone(), bucket(&value)));
                    store.put(&value, Some(&id.into())).is_ok()
                }
                None => store.delete(JsValue::from(id)).is_ok(),
            };
            if !asked {
                transaction.abort().ok();
                return None;
            }
        }
        is_committed(transaction).await.then_some(written)
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        self.0.close();
    }
}
