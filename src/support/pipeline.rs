//! Streams batches of work through several threads and hands the results back in order.

/// Applies `work` to each of `jobs`, and gives the results to `done` in the jobs' order.
///
/// `threads` of 0 means one for each core. The caller's thread alone runs `jobs` and `done`.
/// Only a few jobs for each thread are in flight, so memory stays flat. A job should take 0.1 ms or more to repay its
/// hand-over. The first error from `done` stops the run.
pub(crate) fn in_order<Job: Send, Done: Send, E>(
    threads: usize,
    jobs: impl IntoIterator<Item = Job>,
    work: impl Fn(Job) -> Done + Sync,
    done: impl FnMut(Done) -> Result<(), E>,
) -> Result<(), E> {
    let mut jobs = jobs.into_iter().peekable();
    let first = jobs.next();
    // A single job does not repay the start of threads.
    let threads = if jobs.peek().is_some() { threads } else { 1 };
    let jobs = first.into_iter().chain(jobs);
    match threads {
        #[cfg(feature = "parallel")]
        0 | 2.. => {
            const MOST_THREADS: usize = 256;
            const IN_FLIGHT_PER_THREAD: usize = 8;
            let threads = match threads {
                0 => std::thread::available_parallelism().map_or(1, usize::from),
                wanted => wanted.min(MOST_THREADS),
            };
            let pool = pariter::ParallelMapBuilder::new(jobs)
                .threads(threads)
                .buffer_size(threads * IN_FLIGHT_PER_THREAD);
            std::thread::scope(|scope| pool.with_scoped(scope, &work).try_for_each(done))
        }
        _ => jobs.map(work).try_for_each(done),
    }
}
