import { emitJob, surveyJob } from "./augment/jobs.js";
import { statsJob } from "./augment/stats.js";
import { verifyJob } from "./augment/verify/job.js";
import { indexJob, sourceIdsJob } from "./augment/verify/source-index.js";
import { serve } from "./corpus/threads.js";
import { annotateJob } from "./dimeval/annotate/job.js";
import { scanTriplesJob, wordFactsJob } from "./dimeval/bootstrap/jobs.js";
import { solveJob } from "./dimeval/solve/solve-file.js";
import { extractJob } from "./knowledge/extract-file.js";
import { countUnitsJob } from "./knowledge/recount.js";
import { checkJob } from "./numtrans/check/check-file.js";
import { testsJob } from "./numtrans/sets/build-file.js";
import { exportJob, identifyJob } from "./tasks/export/jobs.js";
import { goldJob, judgeJob } from "./tasks/scoring/jobs.js";

serve([
  testsJob,
  checkJob,
  solveJob,
  surveyJob,
  emitJob,
  verifyJob,
  indexJob,
  sourceIdsJob,
  statsJob,
  goldJob,
  judgeJob,
  exportJob,
  identifyJob,
  extractJob,
  countUnitsJob,
  annotateJob,
  scanTriplesJob,
  wordFactsJob,
]);
