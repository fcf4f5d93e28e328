import type { Command } from 'commander';
import { courseFolder } from '../app/folders';

export function register(program: Command): void {
  program
    .command('specs')
    .description('write the marks, limits and deadline into each spec, from its scheme and settings')
    .argument('[ID]', 'the assignment (default: all of the course)')
    .option('--course <DIR>', 'the course folder')
    .action(async (id: string | undefined, options: { course?: string }) => {
      const { listAssignments } = await import('../course/course-folder');
      const { loadAssignment } = await import('../checks/load-assignment');
      const { requireAssignment } = await import('../course/read-assignment');
      const { updateSpec } = await import('../authoring/marking-section');
      const { writeSettingsSchema } = await import('../authoring/settings-schema');
      const course = courseFolder(options.course);
      const ids = id === undefined ? listAssignments(course) : [id];
      requireAssignment(course, ids[0] ?? '');
      writeSettingsSchema(course);
      for (const each of ids)
        console.log(`specs/${each}/README.md: ${updateSpec(loadAssignment(course, each))}`);
    });
}
