// The page of `skulk studio`.
import { startStudio } from "./start";

startStudio({
  name: "skulk studio",
  whenDown:
    "The studio does not answer. If it has stopped, run skulk studio again. This browser keeps your unsaved text.",
});
