export * from '../apps/server/test/asking';
