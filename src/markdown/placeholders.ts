/** Whether text has a gap that Templater (`<% … %>`) or the app's own templates (`{{title}}`) will fill in. */
export const hasPlaceholder = (text: string): boolean => /<%|\{\{[^{}\n]+\}\}/.test(text);
