package retcon.kafka;

import org.apache.kafka.common.utils.Time;
import org.apache.kafka.server.util.Scheduler;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Time that moves only when it is set, and background work that runs only when it is asked to. */
final class MockClock implements Time, Scheduler {
    /** Kafka only ever cancels the handle that it gets for a task, so one spent handle will do. */
    private static final ScheduledFuture<?> HANDLE = spentHandle();

    private final Queue<Runnable> pending = new ConcurrentLinkedQueue<>();
    private final Queue<Runnable> delayed = new ConcurrentLinkedQueue<>();
    private final Queue<Runnable> syncs = new ConcurrentLinkedQueue<>();
    volatile long now;

    /** While a request is under way on another thread, it may be reading a replaced file. */
    volatile boolean keepsDelays;

    MockClock(long now) {
        this.now = now;
    }

    /** Runs the one-shot tasks but for syncs. A file deletion waits if a reader needs its delay. */
    void runPending() {
        for (Runnable task = next(); task != null; task = next()) {
            task.run();
        }
    }

    /** A broker syncs a closed segment in the background, and no request waits for that. */
    void runSyncs() {
        for (Runnable task = syncs.poll(); task != null; task = syncs.poll()) {
            task.run();
        }
    }

    private Runnable next() {
        Runnable task = pending.poll();
        return task != null || keepsDelays ? task : delayed.poll();
    }

    @Override
    public ScheduledFuture<?> schedule(String name, Runnable task, long delayMs, long periodMs) {
        if (name.equals("flush-log")) {
            syncs.add(task);
        } else if (periodMs <= 0) {
            (delayMs > 0 ? delayed : pending).add(task);
        }
        return HANDLE;
    }

    @Override
    public long milliseconds() {
        return now;
    }

    @Override
    public long nanoseconds() {
        return TimeUnit.MILLISECONDS.toNanos(now);
    }

    @Override
    public void sleep(long ms) {}

    @Override
    public void startup() {}

    @Override
    public void shutdown() {}

    @Override
    public void resizeThreadPool(int size) {}

    private static ScheduledFuture<?> spentHandle() {
        var executor = new ScheduledThreadPoolExecutor(1);
        ScheduledFuture<?> handle = executor.schedule(() -> {}, 0, TimeUnit.SECONDS);
        executor.shutdown();
        return handle;
    }
}
