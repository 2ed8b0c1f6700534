#!/usr/bin/env node
import { OperatorError } from "@/lib/operator-error";
import { readSettings } from "@/lib/settings";
import { serve } from "@/server/serve";

try {
  await serve(readSettings(process.env), process.argv.includes("--dev"));
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exit(1);
}
