import fc from "fast-check";

// Set QMWP_TEST_SEED to explore other cases. A failure prints the seed that found it.
fc.configureGlobal({ seed: Number(process.env.QMWP_TEST_SEED ?? 0) });
