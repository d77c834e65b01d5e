// Helpers for the tests of editing.
import { expect, test, type Page } from "@playwright/test";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

export const pathInScene = (name: string): string => test.info().outputPath("scene", name);
export const readFile = (name: string): string => readFileSync(pathInScene(name), "utf8");

export function writeFile(name: string, text: string): void {
  mkdirSync(pathInScene("."), { recursive: true });
  writeFileSync(pathInScene(name), text);
}

export const formOf = (page: Page) => page.getByRole("region", { name: "Form" });
export const problemsOf = (page: Page) => page.getByRole("group", { name: "Problems" });
export const editorOf = (page: Page) => page.getByLabel("Scene text");

/** Waits until the server has checked the texts as they are now. */
export const checked = (page: Page) => expect(formOf(page)).toHaveAttribute("aria-busy", "false");

export async function openEdit(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Edit", exact: true }).click();
  await checked(page);
}

export async function expectNoProblems(page: Page): Promise<void> {
  await checked(page);
  await expect(problemsOf(page)).toHaveText("");
}

/** Puts the cursor at the end of the line that has this text. */
export async function goToEndOf(page: Page, text: string): Promise<void> {
  await page.locator(".cm-line", { hasText: text }).click();
  await page.keyboard.press("End");
}
