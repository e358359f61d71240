import { emitJob, surveyJob } from "./augment/jobs.js";
import { statsJob } from "./augment/stats.js";
import { verifyJob } from "./augment/verify/job.js";
import { indexJob, sourceIdsJob } from "./augment/verify/source-index.js";
import { serve } from "./corpus/threads.js";
import { extractJob } from "./knowledge/extract-file.js";
import { countUnitsJob } from "./knowledge/recount.js";
import { goldJob, judgeJob } from "./score/jobs.js";

serve([surveyJob, emitJob, verifyJob, indexJob, sourceIdsJob, statsJob, goldJob, judgeJob, extractJob, countUnitsJob]);
