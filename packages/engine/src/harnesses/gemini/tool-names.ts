const BUILT_IN = `activate_skill ask_user complete_task enter_plan_mode exit_plan_mode get_internal_docs glob
  google_web_search grep_search invoke_agent list_directory list_mcp_resources read_file read_many_files
  read_mcp_resource replace run_shell_command search_file_content tracker_add_dependency tracker_create_task
  tracker_get_task tracker_list_tasks tracker_update_task tracker_visualize update_topic web_fetch write_file
  write_todos`.split(/\s+/);

/** Whether a subagent may list this under `tools`. */
export const isToolName = (name: string): boolean =>
  BUILT_IN.includes(name) || /^(\*|discovered_tool_.*|mcp_\*|mcp_[a-zA-Z\d.:-]+_(\*|[\w.:-]+))$/.test(name);
